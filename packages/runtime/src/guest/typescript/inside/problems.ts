import type { Frame, Problem } from "../../../problem.ts";
import { ABSENT_GLOBALS } from "../absent.ts";
import { inspect } from "./inspect.ts";
import { ask } from "./outside.ts";
import { Stop, takeStop } from "./stop.ts";

const MAX_TEXT = 2000;
const MAX_FRAMES = 12;

/** The files that have run as the program's own. */
export const ownFiles = new Set<string>();

function framesIn(stack: unknown, file?: string): Frame[] {
  const all = typeof stack === "string" ? ask("frames", stack) : [];
  return all.filter((frame) => (file ? frame.file === file : ownFiles.has(frame.file)));
}

export function framesOf(error: unknown, file?: string): Frame[] {
  if (!(error instanceof Error)) return [];
  const frames = framesIn(error.stack, file);
  // An error's stack starts inside the constructors of its own class.
  const makers: string[] = [];
  for (let kind = error.constructor; kind?.name; kind = Object.getPrototypeOf(kind)) {
    makers.push(kind.name);
  }
  return frames.slice(0, frames.findLastIndex(({ name }) => !makers.includes(name)) + 1);
}

function placeOf(all: readonly Frame[]) {
  const isRepeat = ({ file, line }: Frame, at: number) =>
    all[at + 1]?.file === file && all[at + 1]?.line === line;
  const distinct = all.filter((frame, at) => !isRepeat(frame, at));
  const frames = distinct.toSpliced(1, Math.max(0, distinct.length - MAX_FRAMES));
  return { file: all.at(-1)?.file, line: all.at(-1)?.line, frames };
}

export function lateAt(stack: string): Problem {
  return { kind: "time", ...placeOf(framesIn(stack)) };
}

function causeOf(error: unknown): Problem {
  if (error instanceof Stop) return error.problem;
  // With no memory left for an error, QuickJS throws null.
  if (error === null) return { kind: "memory" };
  if (!(error instanceof Error)) {
    return { kind: "exception", text: `throw ${inspect(error)}`.slice(0, MAX_TEXT) };
  }
  const message = String(error.message);
  if (error.name === "InternalError" || error.name === "SyntaxError") {
    if (/^stack overflow/.test(message)) return ask("overflow");
    if (/^(out of memory|string too long)/.test(message)) return { kind: "memory" };
  }
  const name = /^'?([^' ]+)'? is not defined/.exec(message)?.[1];
  if (name && ABSENT_GLOBALS.has(name)) return { kind: "unsupported", name };
  const kind = error.name === "Error" ? error.constructor.name || "Error" : error.name;
  return { kind: "exception", text: `${kind}: ${message}`.slice(0, MAX_TEXT), name };
}

export function describe(thrown: unknown): Problem {
  const error = takeStop() ?? thrown;
  return { ...placeOf(framesOf(error)), ...causeOf(error) };
}

/** An error as Node prints it. */
export function traceOf(error: Error): string {
  const frames = framesOf(error).reverse().slice(0, 10);
  const lines = frames.map(({ name, file, line }) => `\n    at ${name} (${file}:${line})`);
  const kind = error.name === "Error" ? error.constructor.name || "Error" : error.name;
  return `${kind}${error.message && `: ${error.message}`}${lines.join("")}`;
}
