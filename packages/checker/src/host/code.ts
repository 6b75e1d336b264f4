// Writes steps of the transcript as the learner's own code. It can show nothing but their program.
import type { RuntimeName } from "@lab/runtime";
import { literal } from "./literals.ts";
import type { Names } from "./names.ts";
import { binary, COMPARISONS, inPlaceSign, SIGNS, tight } from "./operators.ts";
import type { Part } from "./parts.ts";
import { isInPlace, type Needs } from "./slice.ts";
import { SPELLINGS, type Spelling } from "./spelling-out.ts";
import { idOf, isSame } from "./things.ts";
import { type Edit, resultOf, type Step, valuesOf } from "./transcript.ts";
import { Variables } from "./variables.ts";
import type { Fields, Id, Shared, Use, Value } from "./wire.ts";

const MAX_ITEMS = 100;
/** A longer expression is easier to read as a variable. */
const MAX_INLINE = 55;
/** What a class's first line says that it extends, in either language. */
const BASES = /(?<=^class \w+\().*(?=\):)|(?<=^class \w+ extends ).*?(?= \{)/m;

export class Code {
  readonly lines: string[] = [];
  /** False once it has needed something that only the checks have. */
  isWhole = true;
  readonly #spelling: Spelling;
  readonly #variables: Variables;
  /** What stands for each thing, and for each step's result: a variable, or an expression. */
  readonly #words = new Map<Id | Step, string>();
  /** As they were at the step that is being written. */
  #containers: ReadonlyMap<Id, Shared> = new Map();

  constructor(
    readonly runtime: RuntimeName,
    readonly names: Names,
    steps: readonly Step[],
    readonly needs: Needs,
  ) {
    this.#spelling = SPELLINGS[runtime];
    this.#variables = new Variables(names, steps, needs);
    this.#openNamespaces();
    const inlined = this.#variables.inlined();
    for (const step of steps) {
      const { use } = step;
      this.#containers = step.containers;
      this.#nameContainers(step);
      if (use[0] === "subclass") this.#subclass(step, use);
      else if (use[0] === "edit") this.#edit(use);
      else if (isInPlace(step)) this.#inPlace(step);
      else this.#write(step, inlined);
    }
    this.#containers = names.program.things.containers;
  }

  part(part: Part): string {
    if ("step" in part) return this.#words.get(part.step) ?? this.#gap("…");
    if ("value" in part) return this.#value(part.value);
    const parts = part.parts.map((each) => this.part(each));
    return this.#builtIn(part.form, parts);
  }

  #openNamespaces(): void {
    const named = [...this.names.globals.values()];
    for (const { name, namespace } of this.names.declarations)
      if (namespace && named.includes(name)) this.lines.push(`const { ${name} } = ${namespace};`);
  }

  /** A list that the check made gets a name if it is needed again. */
  #nameContainers(step: Step): void {
    for (const id of step.containers.keys()) {
      const isOfChecks = id % 2 === 0;
      if (!isOfChecks || this.#words.has(id) || this.#variables.usesAfter(step, id) === 0) continue;
      const [name, items] = [this.#variables.fresh("items"), this.#value(["ref", id])];
      this.lines.push(this.#spelling.assign(name, items, false));
      this.#words.set(id, name);
    }
  }

  #write(step: Step, inlined: ReadonlySet<Step>): void {
    const code = this.#expression(step);
    const isTooLong = code.length > MAX_INLINE && this.#variables.mayGoFirst(step, inlined);
    this.#remember(step, inlined.has(step) && !isTooLong ? code : this.#line(step, code));
  }

  /** Gives a step a line of its own, and returns what stands for its result. */
  #line(step: Step, code: string): string {
    const { assign, ignoringErrors, statement } = this.#spelling;
    const hasRaised = step.answer[0] === "error";
    if (hasRaised || this.#variables.usesOf(step) === 0) {
      this.lines.push(hasRaised ? ignoringErrors(code) : statement(code));
      return code;
    }
    const name = this.#variables.nameFor(step);
    this.lines.push(assign(name, code, this.#variables.isReassigned(step)));
    return name;
  }

  #remember(step: Step, code: string): void {
    this.#words.set(step, code);
    for (const [id, keys] of step.outputs) {
      const path = keys.map((key) => `[${this.#value(key)}]`).join("");
      if (!this.#words.has(id)) this.#words.set(id, path ? tight(code) + path : code);
    }
  }

  #inPlace(step: Step): void {
    const [target = null] = valuesOf(step.use);
    const name = this.#value(target);
    const code = step.method ? `${name} = ${this.#expression(step)}` : this.#expression(step);
    if (this.needs.steps.includes(step)) {
      this.#words.set(step, code);
    } else if (step.answer[0] === "error") {
      this.lines.push(this.#spelling.ignoringErrors(code));
    } else {
      this.lines.push(this.#spelling.statement(code));
      // The name now stands for the result, and no longer for what it held.
      this.#words.delete(idOf(target) ?? 0);
      this.#remember(step, name);
    }
  }

  #expression({ use, method }: Step): string {
    switch (use[0]) {
      case "global":
        return use[1];
      case "get":
        return this.#member(use[1], use[2]);
      case "set":
        return `${this.#member(use[1], use[2])} = ${this.#value(use[3])}`;
      case "delete":
        return this.#spelling.remove(this.#member(use[1], use[2]));
      case "invoke":
        return `${this.#member(use[1], use[2])}(${this.#arguments(use[3], use[4])})`;
      case "call": {
        const [callee, args] = [tight(this.#value(use[1])), this.#arguments(use[2], use[3])];
        const isClass = this.names.program.things.isClass(use[1]);
        return isClass ? this.#spelling.make(callee, args) : `${callee}(${args})`;
      }
      case "library":
        return this.#gap(`${use[2]}(${this.#arguments(use[3], use[4])})`);
      case "operate":
        return method ? this.#asMethod(use[1], method, use[2]) : this.#operator(use[1], use[2]);
      default:
        return this.#gap("…");
    }
  }

  #member(thing: Value, name: string): string {
    return `${tight(this.#value(thing))}.${name}`;
  }

  #arguments(args: readonly Value[], named: Fields = {}): string {
    const placed = args.map((value) => this.#value(value));
    const keywords = Object.entries(named).map(([key, value]) => `${key}=${this.#value(value)}`);
    return [...placed, ...keywords].join(", ");
  }

  /** An operator that came down to a method, as `a > b` does to `a.compareTo(b) > 0`. */
  #asMethod(name: string, method: string, [thing = null, ...others]: readonly Value[]): string {
    const call = `${this.#member(thing, method)}(${this.#arguments(others)})`;
    if (name === "ne") return this.runtime === "python" ? `not ${call}` : `!${call}`;
    return name !== "eq" && name in COMPARISONS ? `${call} ${COMPARISONS[name]} 0` : call;
  }

  #operator(name: string, operands: readonly Value[]): string {
    const parts = operands.map((value) => this.#value(value));
    if (this.runtime !== "python") return this.#builtIn(name, parts);
    const [left = "", right = ""] = parts;
    if (inPlaceSign(name)) return `${left} ${inPlaceSign(name)} ${right}`;
    const sign = SIGNS[name] ?? COMPARISONS[name];
    return sign ? binary(left, sign, right) : this.#builtIn(name, parts);
  }

  #builtIn(name: string, parts: readonly string[]): string {
    const code = this.#spelling.forms[name]?.(...parts) ?? this.#spelling.builtIn(name, parts);
    return code ?? this.#gap(parts[0] ?? "…");
  }

  #value(value: Value): string {
    return literal(value, {
      runtime: this.runtime,
      maxItems: MAX_ITEMS,
      string: (text) => JSON.stringify(text),
      contents: (each) => {
        const id = idOf(each) ?? 0;
        return this.#words.has(id) ? undefined : this.#containers.get(id);
      },
      thing: (each) => this.#thing(each),
      sketch: (text) => this.#gap(text),
    });
  }

  #thing(value: Value): string {
    const id = idOf(value) ?? 0;
    const known = this.#words.get(id) ?? this.names.globals.get(id);
    if (known) return known;
    const [kind] = this.names.program.things.lineageOf(value);
    return kind?.id === id ? kind.name : this.#gap(kind?.name.toLowerCase() ?? "…");
  }

  #edit([, container, before]: Edit): void {
    const [, kind, items = []] = this.#containers.get(idOf(container) ?? 0) ?? [];
    if (kind !== "list") {
      this.isWhole = false;
      return;
    }
    const { append, refill, statement } = this.#spelling;
    const list = tight(this.#value(container));
    const isAppended = before.every((item, at) => isSame(item, items[at]));
    const edits = isAppended
      ? items.slice(before.length).map((item) => append(list, this.#value(item)))
      : [refill(list, `[${this.#arguments(items)}]`)];
    this.lines.push(...edits.map(statement));
  }

  #subclass(step: Step, use: Extract<Use, readonly ["subclass", ...unknown[]]>): void {
    const [, name, bases, members, source] = use;
    const base = this.#arguments(bases);
    this.#words.set(idOf(resultOf(step)) ?? 0, name);
    if (Object.keys(members).length === 0) this.lines.push(this.#spelling.emptyClass(name, base));
    else if (source) this.lines.push(source.replace(BASES, () => base));
    else this.isWhole = false;
  }

  #gap(code: string): string {
    this.isWhole = false;
    return code;
  }
}
