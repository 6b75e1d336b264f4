// Gathers the evidence about a failed check: values, the call's path, code to paste.
import type { Platform } from "@lab/runtime";
import type { Problem, StepTask } from "../../protocol.ts";
import type { Binder } from "./bindings.ts";
import { CallText } from "./call-text.ts";
import { example, type Place, stepsOf } from "./example.ts";
import { CHECKS, FACTS, Failure } from "./failure.ts";
import type { Lab } from "./lab.ts";
import type { Names } from "./names.ts";
import { Mismatch, type Site, siteOf } from "./sites.ts";
import { respelling } from "./spelling.ts";
import { nodesIn, part, Source } from "./syntax.ts";
import { Tracer } from "./tracing.ts";
import { asCode } from "./values.ts";

/** What a failed block leaves behind. */
export interface Scene {
  readonly platform: Platform;
  readonly block: NonNullable<StepTask["block"]>;
  readonly lab: Lab;
  readonly names: Names;
  readonly binder: Binder;
}

/** Makes the call once more, to see which of the learner's methods gave the wrong answer. */
function pathOf([start, end, peek]: Site, source: Source, place: Place, { names }: Scene) {
  const call = source.text.slice(start, end);
  let paths: string[][];
  try {
    paths = new Tracer().trace(names.declared.classes(), () => peek(`(${call})`));
  } catch {
    return undefined;
  }
  const [path] = paths;
  const method = path?.[0]?.replace(/.*\./, "") ?? "";
  if (paths.length !== 1) return undefined;
  if (method !== "toString" && call.includes(`.${method}(`)) return path;
  // It only read a result, so the mistake may as well be in a method that made that result.
  const methods = names.declared.all.flatMap((each) => each.methods.map(({ name }) => name));
  const known = new Set([
    ...methods,
    ...[...names.bound.values()].flatMap((b) => Object.keys(b.methods)),
  ]);
  const called = stepsOf(source, place)
    .flatMap(nodesIn)
    .filter((node) => node.end <= start && node.kind === "CallExpression")
    .map((node) => part(node, "expression"));
  const isOther = (name: string) => name !== method && known.has(name);
  const isShared = called.some(
    (callee) =>
      callee?.kind === "ElementAccessExpression" || isOther(source.of(part(callee, "name"))),
  );
  return isShared ? undefined : path;
}

export function diagnose(error: unknown, scene: Scene): Partial<Problem> {
  const { platform, block, lab, names, binder } = scene;
  const { lastRun, counterexample } = lab;
  if (lastRun) return { run: { inputs: lastRun.inputs, output: lastRun.output } };
  const lines = platform.framesOf(error, CHECKS).map(({ line }) => line);
  const kind = error instanceof Failure ? error.problem.kind : undefined;
  if (lines.length === 0 || kind === "unchecked") return {};
  const source = new Source(block.source, platform.parse(block.source));
  const place = { start: block.line, lines, counterexample, isTold: kind === "said" };
  const respell = respelling(source, binder);
  const site = siteOf(error);
  return {
    ...(error instanceof Error && !kind ? FACTS.get(error) : undefined),
    values: counterexample && Object.entries(counterexample).map(([k, v]) => `${k} = ${asCode(v)}`),
    example: binder.hasSpread ? undefined : example(source, place, respell, names),
    call: site && kind !== "said" ? new CallText(source, site, respell).text : undefined,
    path: site && error instanceof Mismatch ? pathOf(site, source, place, scene) : undefined,
  };
}
