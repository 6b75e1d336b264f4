// Turns a block's failure into what a learner is shown: the call, both values, and code to try.
import type { RuntimeName } from "@lab/runtime";
import type { Problem } from "../protocol.ts";
import { Code, type Part } from "./code.ts";
import { literal } from "./literals.ts";
import type { Names } from "./names.ts";
import { slices } from "./slice.ts";
import { pasted, SPELLINGS } from "./spelling-out.ts";
import { idOf, isSame } from "./things.ts";
import { idsIn, resultOf, type Step, type Transcript } from "./transcript.ts";
import { pathsIn, problemIn } from "./well-formed.ts";
import type { Answer, Failure, Id, Term, Value } from "./wire.ts";

const MAX_LENGTH = 300;
const MAX_LINES = 25;
const MAX_STEPS = 200;

const leavesOf = (part: Part): Part[] => ("parts" in part ? part.parts.flatMap(leavesOf) : [part]);

/** Why a step gave no value. */
export function problemOf({ use, answer }: Step, runtime: RuntimeName): Problem {
  if (answer[0] !== "missing") return problemIn(answer[answer[0] === "stop" ? 1 : 2]);
  const error = runtime === "python" ? "AttributeError" : "TypeError";
  const name = typeof use[2] === "string" ? use[2] : undefined;
  const text = answer[1] || `there is no ${name}`;
  return { kind: "exception", text: /^\w+Error/.test(text) ? text : `${error}: ${text}`, name };
}

export class Evidence {
  readonly #steps: readonly Step[];

  constructor(
    readonly runtime: RuntimeName,
    readonly names: Names,
    readonly transcript: Transcript,
    readonly failure: Failure,
  ) {
    this.#steps = transcript.steps.filter(({ count }) => count <= failure.count);
  }

  /** Both values, which is all that a failure after a whole run needs. */
  values(): Partial<Problem> {
    const { failure } = this;
    const values = Object.entries(failure.values ?? {}).map(
      ([name, each]) => `${name} = ${this.#show(each)}`,
    );
    if (failure.kind === "unraised") {
      const { value } = failure.actual;
      const lineage = this.names.program.things.lineageOf(value).map(({ name }) => name);
      const isError = lineage.some((name) => /^(Error|BaseException)$/.test(name));
      const own =
        Array.isArray(value) &&
        (value[0] === "error"
          ? value[2]
          : value[0] === "data" && /^\w+Error\b/.exec(`${value[2][0]}`)?.[0]);
      return { values, actual: this.#show(value), name: isError ? lineage[0] : own || undefined };
    }
    if (failure.kind !== "mismatch") return { values };
    return {
      values,
      actual: this.#show(failure.actual.value),
      expected: this.#show(failure.expected.value),
    };
  }

  /** The call, and code that is known to go wrong in the same way, since it has been run. */
  example(problem: Problem): Partial<Problem> {
    const parts = this.#parts();
    if (!parts) return {};
    const [subject, expected] = parts;
    const leaves = [subject, ...(expected ? [expected] : [])].flatMap(leavesOf);
    const asked = leaves.flatMap((part) => ("step" in part ? part.step : []));
    const { things } = this.names.program;
    const ids = leaves.flatMap((part): Id[] =>
      "value" in part ? [...idsIn([part.value], things).keys()] : [],
    );
    let call: string | undefined;
    let size = -1;
    for (const slice of slices(this.#steps, asked, ids, things)) {
      if (slice.length === size || (call && slice.length > MAX_STEPS)) continue;
      size = slice.length;
      const code = new Code(this.runtime, this.names, slice.slice(-MAX_STEPS), asked, ids);
      const [actual, right] = [code.part(subject), expected && code.part(expected)];
      call ??= actual;
      if (!code.isWhole || code.lines.length > MAX_LINES || this.names.program.stopped) break;
      const answer = this.names.program.ask([
        "try",
        code.lines.join("\n"),
        actual,
        this.transcript.seed,
      ]);
      const paths = pathsIn(this.names.program.last);
      if (!this.#isRepeated(answer, problem)) continue;
      const example = pasted(this.runtime, [...code.lines, this.#lastLine(actual, right)]);
      return { call: actual, example, path: paths.length === 1 ? paths[0] : undefined };
    }
    return { call: /^\w+$/.test(call ?? "") ? undefined : call };
  }

  /** What gave the wrong value, and what gave the right one. */
  #parts(): [Part, Part?] | undefined {
    const { failure } = this;
    const last = this.#steps.findLast(
      ({ use }) => !/^(global|state|seed|edit|patch|subclass)$/.test(use[0]),
    );
    if (failure.kind !== "mismatch") {
      const isAboutIt = failure.kind !== "unraised" || (last?.count ?? 0) > failure.actual.from;
      return last && isAboutIt ? [{ step: last }] : undefined;
    }
    const subject = this.#partOf(failure.actual, true);
    const isTheirs = (part: Part) =>
      "step" in part || ("value" in part && (idOf(part.value) ?? 0) % 2 !== 0);
    const isShared = (part: Part) =>
      "value" in part && this.#steps.some(({ inputs }) => inputs.includes(idOf(part.value) ?? 0));
    if (!leavesOf(subject).some((part) => isTheirs(part) || isShared(part))) return undefined;
    return [subject, this.#partOf(failure.expected, false)];
  }

  /** A plain value in a variable of the `isActual` side is taken to be the last such result. */
  #partOf({ value, from, to, form, parts = [] }: Term, isActual: boolean): Part {
    const since = isActual && form === "name" && idOf(value) === undefined ? 0 : from;
    const step = this.#steps.findLast(
      (each) =>
        each.count > since &&
        each.count <= to &&
        each.use[0] !== "state" &&
        isSame(resultOf(each), value),
    );
    const isWrapper = form && form !== "name";
    if (step && (!isWrapper || (step.use[0] === "operate" && step.use[1] === form)))
      return { step };
    const inner = parts.map((each) => this.#partOf(each, isActual && form !== "tuple"));
    const isTheirs = inner
      .flatMap(leavesOf)
      .some((part) => "step" in part || ("value" in part && idOf(part.value) !== undefined));
    return isWrapper && isTheirs ? { form, parts: inner } : { value };
  }

  #isRepeated(answer: Answer, { kind, text, actual }: Problem): boolean {
    if (kind === "mismatch" || kind === "unraised")
      return answer[0] === "value" && this.#show(answer[1]) === actual;
    const nameOf = (said: string | null | undefined) => said?.split(":")[0];
    return answer[0] === "error" && nameOf(problemIn(answer[2]).text) === nameOf(text);
  }

  #lastLine(actual: string, expected: string | undefined): string {
    const { failure } = this;
    const spelling = SPELLINGS[this.runtime];
    if (failure.kind === "mismatch") {
      const isObject = ({ value }: Term) =>
        this.names.program.things.lineageOf(value).length > 0 &&
        !this.names.program.things.isClass(value);
      const areObjects =
        this.names.isForeign && isObject(failure.actual) && isObject(failure.expected);
      const isComparison =
        / [<>=!]/.test(actual.replace(/"(?:\\.|[^"\\])*"/g, "")) && !/^[(]/.test(actual);
      return spelling.assertion(
        isComparison ? `(${actual})` : actual,
        failure.operator,
        expected ?? "",
        areObjects,
      );
    }
    const error = "expected" in failure && failure.expected;
    return error ? spelling.raises(actual, error) : spelling.statement(actual);
  }

  #show(value: Value): string {
    const { program } = this.names;
    const text = literal(value, {
      runtime: this.runtime,
      maxItems: 20,
      contents: (each) => program.things.containerOf(each),
      thing(each) {
        const [kind] = program.things.lineageOf(each);
        if (program.things.isClass(each)) return kind?.name ?? "";
        const [, shown] = program.ask(["show", ["ref", idOf(each) ?? 0]]);
        return typeof shown === "string" ? shown : `<${kind?.name ?? "object"}>`;
      },
    });
    return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
  }
}
