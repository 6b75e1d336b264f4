// Writes steps of the transcript as the learner's own code. It can show nothing but their program.
import type { RuntimeName } from "@lab/runtime";
import { keyOf, literal } from "./literals.ts";
import type { Names } from "./names.ts";
import { isArithmetic, mayChange } from "./slice.ts";
import { SIGNS, SPELLINGS } from "./spelling-out.ts";
import { idOf } from "./things.ts";
import { resultOf, type Step, valuesOf } from "./transcript.ts";
import type { Fields, Id, Shared, Value } from "./wire.ts";

/** A part of an assert: a step's result, a built-in applied to such parts, or a value as it is. */
export type Part =
  | { readonly step: Step }
  | { readonly form: string; readonly parts: readonly Part[] }
  | { readonly value: Value };

/** What a class's first line says that it extends, in either language. */
const BASES = /(?<=^class \w+\().*(?=\):)|(?<=^class \w+ extends ).*?(?= \{)/m;

/** Whether an operator at its top level would bind less tightly than a dot after it. */
function isLoose(code: string): boolean {
  let depth = 0;
  for (const sign of code.replace(/"(?:\\.|[^"\\])*"|^new /g, "")) {
    depth += Number("([{".includes(sign)) - Number(")]}".includes(sign));
    if (sign === " " && depth === 0) return true;
  }
  return false;
}
const tight = (code: string) => (isLoose(code) ? `(${code})` : code);

export class Code {
  readonly lines: string[] = [];
  /** False once it has needed something that only the checks have, or could mean two things. */
  isWhole = true;
  readonly #spelling;
  /** What stands for each thing, and for each step's result: a variable, or an expression. */
  readonly #words = new Map<Id | Step, string>();
  readonly #taken = new Set<string>();
  #containers: ReadonlyMap<Id, Shared> = new Map();

  /** `asked` are the steps whose results `parts` will need, and `ids` the things, once for each use. */
  constructor(
    readonly runtime: RuntimeName,
    readonly names: Names,
    readonly steps: readonly Step[],
    readonly asked: readonly Step[],
    readonly ids: readonly Id[],
  ) {
    this.#spelling = SPELLINGS[runtime];
    for (const { name } of names.declarations) this.#taken.add(name);
    const inlined = this.#inlined();
    for (const step of steps) {
      const { use } = step;
      this.#containers = step.containers;
      this.#nameContainers(step);
      if (use[0] === "subclass") this.#subclass(step, use[1], use[2], use[3], use[4]);
      else if (use[0] === "edit") this.#edit(use[1], use[2]);
      else this.#write(step, inlined.has(step));
    }
    this.#containers = names.program.things.containers;
    const inNamespaces = names.declarations.filter(
      ({ name, namespace }) => namespace && [...names.globals.values()].includes(name),
    );
    this.lines.unshift(
      ...inNamespaces.map(({ name, namespace }) => `const { ${name} } = ${namespace};`),
    );
  }

  part(part: Part): string {
    if ("step" in part) return this.#words.get(part.step) ?? this.#gap("…");
    if ("value" in part) return this.#value(part.value);
    return this.#builtIn(
      part.form,
      part.parts.map((each) => this.part(each)),
    );
  }

  /** How many later steps and parts use what a step gave. */
  #usesOf(step: Step): number {
    const isNew = (id: Id) => this.steps.find(({ outputs }) => outputs.has(id)) === step;
    const uses = [...step.outputs.keys()].filter(isNew).map((id) => this.#usesOfId(id, step.count));
    return uses.reduce((sum, count) => sum + count, Number(this.asked.includes(step)));
  }

  #usesOfId(id: Id, after: number): number {
    const later = this.steps.filter(({ count }) => count > after);
    const twice = ({ use }: Step) =>
      (use[0] === "operate" && /^i/.test(use[1])) ||
      valuesOf(use).filter((each) => idOf(each) === id).length > 1;
    const uses = later
      .filter(({ inputs }) => inputs.includes(id))
      .map((step) => (twice(step) ? 2 : 1));
    return [...uses, ...this.ids.filter((each) => each === id).map(() => 1)].reduce(
      (a, b) => a + b,
      0,
    );
  }

  /** A result that is used once stands where it is used, unless a statement would then come before it. */
  #inlined(): Set<Step> {
    const inlined = new Set<Step>();
    let statement = Infinity;
    for (const step of this.steps.toReversed()) {
      const ids = [...step.outputs.keys()];
      const user = this.steps.find(
        ({ count, inputs }) => count > step.count && inputs.some((id) => ids.includes(id)),
      );
      const isMade =
        step.use[0] === "call" &&
        this.names.program.things.isClass(step.use[1]) &&
        step.inputs.length < 2;
      const isInPlace = step.use[0] === "operate" && mayChange(step) && step.use[1] !== "next";
      const isInTime = isMade || (user?.count ?? Infinity) <= statement;
      if (
        step.use[0] === "global" ||
        (this.#usesOf(step) === 1 && isInTime && !isInPlace && step.use[0] !== "subclass")
      )
        inlined.add(step);
      else statement = step.count;
    }
    return inlined;
  }

  /** A list that the check made gets a name if it is needed again. */
  #nameContainers({ containers, count }: Step): void {
    for (const id of containers.keys()) {
      if (id % 2 === 0 && !this.#words.has(id) && this.#usesOfId(id, count) > 0)
        this.#words.set(id, this.#variable("items", this.#value(["ref", id])));
    }
  }

  #write(step: Step, isInlined: boolean): void {
    const { use, answer } = step;
    let code = this.#expression(step);
    const result = idOf(resultOf(step));
    const isInPlace = use[0] === "operate" && use[1].slice(1) in SIGNS;
    // In a right program its result may be another object, and then it is not clear which is meant.
    const isOperand = isArithmetic(step) && result !== undefined && step.inputs.includes(result);
    if (isOperand && !this.asked.includes(step)) this.isWhole = false;
    if (isInPlace) {
      const target = this.#value(use[2][0] ?? null);
      this.lines.push(this.#spelling.statement(step.method ? `${target} = ${code}` : code));
      code = target;
    } else if (!isInlined && answer[0] === "error")
      this.lines.push(this.#spelling.ignoringErrors(code));
    else if (!isInlined && this.#usesOf(step) === 0)
      this.lines.push(this.#spelling.statement(code));
    else if (!isInlined) code = this.#variable(this.#nameFor(step), code);
    this.#words.set(step, code);
    for (const [id, keys] of step.outputs) {
      const path = keys.map((key) => `[${this.#value(key)}]`).join("");
      if (!this.#words.has(id)) this.#words.set(id, path ? tight(code) + path : code);
    }
  }

  #expression({ use, method }: Step): string {
    const value = (each: Value | undefined) => this.#value(each ?? null);
    const member = (thing: Value, name: string) => `${tight(value(thing))}.${name}`;
    const given = (args: readonly Value[], named: Fields) =>
      [
        ...args.map(value),
        ...Object.entries(named).map(([key, each]) => `${keyOf(key)}=${value(each)}`),
      ].join(", ");
    switch (use[0]) {
      case "global":
        return use[1];
      case "get":
        return member(use[1], use[2]);
      case "set":
        return `${member(use[1], use[2])} = ${value(use[3])}`;
      case "delete":
        return `${this.runtime === "python" ? "del" : "delete"} ${member(use[1], use[2])}`;
      case "invoke":
        return `${member(use[1], use[2])}(${given(use[3], use[4])})`;
      case "call": {
        const [callee, args] = [tight(value(use[1])), given(use[2], use[3])];
        return this.names.program.things.isClass(use[1])
          ? this.#spelling.make(callee, args)
          : `${callee}(${args})`;
      }
      case "library":
        return this.#gap(`${use[2]}(${given(use[3], use[4])})`);
      case "operate": {
        const [name, [first = null, ...others]] = [use[1], [...use[2]]];
        const sign =
          SIGNS[name] ?? (name.slice(1) in SIGNS ? `${SIGNS[name.slice(1)]}=` : undefined);
        if (method) {
          const call = `${member(first, method)}(${given(others, {})})`;
          return /^[lg][te]$/.test(name) ? `${call} ${sign} 0` : name === "ne" ? `!${call}` : call;
        }
        if (!sign || this.runtime !== "python") return this.#builtIn(name, use[2].map(value));
        const [left = "", right = ""] = use[2].map(value);
        const isChain = /^[+-]$/.test(sign) || (/[<>=]/.test(sign) && !/ [<>=!]/.test(left));
        return `${isChain ? left : tight(left)} ${sign} ${/[<>=]/.test(sign) ? right : tight(right)}`;
      }
      default:
        return this.#gap("…");
    }
  }

  #builtIn(name: string, parts: readonly string[]): string {
    const form = this.#spelling.forms[name];
    const isCall = /^(tuple|str|repr|bool|float|abs)$/.test(name);
    const code = form
      ? form(...(isCall ? parts : parts.map(tight)))
      : this.#spelling.builtIn(name, [...parts]);
    return code ?? this.#gap(parts[0] ?? "…");
  }

  #value(value: Value): string {
    return literal(value, {
      runtime: this.runtime,
      maxItems: 100,
      contents: (each) =>
        this.#words.has(idOf(each) ?? 0) ? undefined : this.#containers.get(idOf(each) ?? 0),
      thing: (each) => {
        const id = idOf(each) ?? 0;
        const [kind] = this.names.program.things.lineageOf(each);
        const known = this.#words.get(id) ?? this.names.globals.get(id);
        return known ?? (kind?.id === id ? kind.name : this.#gap(kind?.name.toLowerCase() ?? "…"));
      },
    });
  }

  #edit(container: Value, before: readonly Value[]): void {
    const [, kind, items = []] = this.#containers.get(idOf(container) ?? 0) ?? [];
    const list = this.#value(container);
    const isAppended = JSON.stringify(items.slice(0, before.length)) === JSON.stringify(before);
    const { append, refill, statement } = this.#spelling;
    const codes = isAppended
      ? items.slice(before.length).map((item) => append(list, this.#value(item)))
      : [refill(list, `[${items.map((item) => this.#value(item)).join(", ")}]`)];
    if (kind === "list") this.lines.push(...codes.map(statement));
    else this.isWhole = false;
  }

  #subclass(
    step: Step,
    name: string,
    bases: readonly Value[],
    members: Fields,
    source?: string,
  ): void {
    const isEmpty = Object.keys(members).length === 0;
    this.#words.set(idOf(resultOf(step)) ?? 0, name);
    const base = bases.map((each) => this.#value(each)).join(", ");
    if (isEmpty) this.lines.push(this.#spelling.emptyClass(name, base));
    else if (source) this.lines.push(source.replace(BASES, base));
    else this.isWhole = false;
  }

  #nameFor(step: Step): string {
    const { use } = step;
    if (use[0] === "get" && /^\w+$/.test(use[2])) return use[2];
    const kind = this.names.program.things.lineageOf(resultOf(step))[0]?.name ?? "result";
    const words = kind.split(/(?<=\p{Ll})(?=\p{Lu})/u);
    const first = (words[0] ?? "").toLowerCase();
    return this.runtime === "python"
      ? words.join("_").toLowerCase()
      : first + words.slice(1).join("");
  }

  #variable(stem: string, code: string): string {
    let name = /^(class|def|list|set|dict|type|function|object|\W.*)$/.test(stem) ? "thing" : stem;
    for (let copy = 2; this.#isTaken(name); copy++) name = `${stem}${copy}`;
    this.#taken.add(name);
    this.lines.push(this.#spelling.assign(name, code));
    return name;
  }

  /** TypeScript refuses a second declaration of a name that the program has. */
  #isTaken(name: string): boolean {
    const { program, isTypeScript } = this.names;
    return this.#taken.has(name) || (isTypeScript && program.ask(["global", name])[0] === "value");
  }

  #gap(code: string): string {
    this.isWhole = false;
    return code;
  }
}
