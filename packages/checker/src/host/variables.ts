// Which results of a slice need a variable, and what each is called.
import type { Names } from "./names.ts";
import { isArithmetic, isInPlace, type Needs } from "./slice.ts";
import { idOf } from "./things.ts";
import { resultOf, type Step, valuesOf } from "./transcript.ts";
import { inSnakeCase, inTypeScript } from "./typescript-forms.ts";
import type { Id } from "./wire.ts";

/** Keywords, and the built-ins that an example may call. */
const RESERVED = new Set(
  `abs assert bool break case catch class const continue def default delete dict do else enum except
  export float for from function global if import in int is iter lambda len let list new next object
  pass raise repr return round set sorted str sum super switch this throw try tuple type var while
  with yield`.split(/\s+/),
);

export class Variables {
  readonly #taken = new Set<string>();

  constructor(
    readonly names: Names,
    readonly steps: readonly Step[],
    readonly needs: Needs,
  ) {}

  /** How often a thing is written after this step. */
  usesAfter(step: Step, id: Id): number {
    let uses = this.needs.ids.filter((each) => each === id).length;
    for (const later of this.steps) {
      if (later.count <= step.count || !later.inputs.includes(id)) continue;
      const given = valuesOf(later.use).filter((value) => idOf(value) === id).length;
      // `a += b` both reads and writes its `a`.
      const isTarget = isInPlace(later) && later.inputs[0] === id;
      uses += Math.max(given, 1) + Number(isTarget);
    }
    return uses;
  }

  /** How often what a step gave is written. */
  usesOf(step: Step): number {
    let uses = this.needs.steps.filter((each) => each === step).length;
    for (const id of step.outputs.keys()) {
      const origin = this.steps.find(({ outputs }) => outputs.has(id));
      if (origin === step) uses += this.usesAfter(step, id);
    }
    return uses;
  }

  isReassigned({ outputs }: Step): boolean {
    return this.steps.some((step) => isInPlace(step) && outputs.has(step.inputs[0] ?? 0));
  }

  /** A result that is used once stands where it is used, unless a statement would then come before it. */
  inlined(): Set<Step> {
    const inlined = new Set<Step>();
    let nextStatement = Infinity;
    for (const step of this.steps.toReversed()) {
      const isInTime = this.#isPlainConstruction(step) || this.#firstUseOf(step) <= nextStatement;
      const isExpression = !isInPlace(step) && step.use[0] !== "subclass";
      const isUsedOnce = this.usesOf(step) === 1;
      if (step.use[0] === "global" || (isExpression && isUsedOnce && isInTime)) inlined.add(step);
      else nextStatement = step.count;
    }
    return inlined;
  }

  /** Whether it may have a line after all, which puts it before the inlined steps that came first. */
  mayGoFirst(step: Step, inlined: ReadonlySet<Step>): boolean {
    const overtaken = [...inlined].filter(({ count }) => count <= step.count);
    const onlyMakes = (each: Step) =>
      each.use[0] === "global" || isArithmetic(each) || this.#isPlainConstruction(each);
    return !this.needs.steps.includes(step) && overtaken.every(onlyMakes);
  }

  /** After the attribute that it was read from, or else after its class. */
  nameFor(step: Step): string {
    if (step.use[0] === "get") return this.fresh(step.use[2]);
    const [kind] = this.names.program.things.lineageOf(resultOf(step));
    const stem = inSnakeCase(kind?.name ?? "result").toLowerCase();
    return this.fresh(this.names.isTypeScript ? inTypeScript(stem) : stem);
  }

  /** An example is pasted under the program, so it must not take any of the program's names. */
  fresh(wanted: string): string {
    const isUsable = /^\p{L}[\p{L}\d_]*$/u.test(wanted) && !RESERVED.has(wanted);
    const stem = isUsable ? wanted : "thing";
    let name = stem;
    for (let copy = 2; this.#isTaken(name); copy++) name = `${stem}${copy}`;
    this.#taken.add(name);
    return name;
  }

  #isTaken(name: string): boolean {
    const { declarations, isTypeScript, program } = this.names;
    if (this.#taken.has(name) || declarations.some((each) => each.name === name)) return true;
    // Python lets a variable be set again, and TypeScript refuses a second declaration.
    return isTypeScript && program.ask(["global", name])[0] === "value";
  }

  /** Such as `Point(1, 2)`, which reads no other object, so it may be put off. */
  #isPlainConstruction({ use, inputs }: Step): boolean {
    return use[0] === "call" && this.names.program.things.isClass(use[1]) && inputs.length === 1;
  }

  #firstUseOf({ count, outputs }: Step): number {
    const user = this.steps.find(
      (later) => later.count > count && later.inputs.some((id) => outputs.has(id)),
    );
    return user?.count ?? Infinity;
  }
}
