// What the checker and its sandbox say to each other.
import type { Language } from "@lab/text";
import * as z from "zod/mini";

/** A language that solutions are written in. */
export type RuntimeName = "python" | "typescript";

/** `#!requires Mob: attack, __str__` */
export interface Requirement {
  readonly name: string;
  readonly methods: readonly string[];
}

export interface Start {
  readonly kind: "start";
  readonly runtime: RuntimeName;
  readonly snapshot: Uint8Array | undefined;
}

/** Compiles a block once, for all the submissions that it will be tried on. */
interface CompileRequest {
  readonly kind: "compile";
  readonly source: string;
  readonly seconds: number;
}

/** Runs the program and then a block. With no block, it also reports what the program declares. */
export interface RunRequest {
  readonly kind: "run";
  /** Whether this is a new submission, which must find nothing of the last one. */
  readonly fresh: boolean;
  readonly source: string;
  readonly strict: boolean;
  /** False where the block runs the whole program for itself. */
  readonly loads: boolean;
  readonly language: Language;
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
  readonly block?: {
    readonly source: string;
    readonly line: number;
    readonly compiled: string;
    readonly requires: readonly Requirement[];
    readonly traces: boolean;
  };
}

export type Request = CompileRequest | RunRequest;
export type ToGuest = Start | Request;

export interface FromGuest {
  readonly snapshot?: Uint8Array | undefined;
  readonly outcome?: unknown;
  readonly spent?: boolean;
  readonly error?: string;
}

const text = z.nullish(z.string());
const line = z.nullish(z.number());
const named = z.object({ name: z.string(), line: z.number() });
const texts = z.record(z.string(), z.string());

const problem = z.object({
  kind: z.enum([
    ...(["empty", "unreadable", "syntax", "tabs", "nesting"] as const),
    ...(["undeclared", "unreached", "replaced"] as const),
    ...(["mismatch", "unraised", "said", "printed", "exception", "input", "exit"] as const),
    ...(["time", "total", "memory", "output", "disk", "source", "recursion"] as const),
    ...(["forbidden", "crash", "module", "unchecked"] as const),
  ]),
  line,
  column: line,
  checkLine: line,
  name: text,
  text,
  call: text,
  operator: text,
  expected: text,
  actual: text,
  example: text,
  values: z.nullish(z.array(z.string())),
  path: z.nullish(z.array(z.string())),
  frames: z.nullish(z.array(named)),
  run: z.nullish(z.object({ inputs: texts, stdin: text, output: z.string() })),
});

const declaration = z.object({
  kind: z.enum(["class", "function"]),
  name: z.string(),
  line: z.number(),
  bases: z.array(z.string()),
  methods: z.array(named),
});

const outcome = z.object({
  problem: z.nullish(problem),
  /** In lenient mode, the exception that ended the program's top-level code. */
  interruption: z.nullish(problem),
  printed: z.nullish(z.object({ text: z.string(), line })),
  compiled: text,
  declarations: z.nullish(z.array(declaration)),
  notes: z.nullish(z.array(z.string())),
  paths: z.nullish(z.array(z.array(z.string()))),
  judged: z.nullish(z.array(z.object({ files: texts, output: z.string() }))),
});

/** Why a step failed, as facts that `feedback/` puts into words. */
export type Problem = z.infer<typeof problem>;
/** A class or a top-level function, as the source spells it. */
export type Declaration = z.infer<typeof declaration>;
export type Outcome = z.infer<typeof outcome>;

/** A program can tamper with its own reply, so the reply is checked like any other input. */
export function parseOutcome(reply: unknown): Outcome {
  return outcome.safeParse(reply).data ?? { problem: { kind: "crash" } };
}
