// Which of the program's declarations, methods and parameters a check means by the statement's.
import { Family } from "../matching/family.ts";
import type { Binding, Declaration, Outcome, Problem, StepTask } from "../protocol.ts";
import type { ProgramSide } from "./program-side.ts";
import { idOf } from "./things.ts";
import { inPython, inTypeScript } from "./typescript-forms.ts";
import type { Answer, Fields, Holding, Id, Value } from "./wire.ts";

type Signature = Pick<Declaration, "parameters" | "takesOptions" | "line">;
export type Arguments = readonly [args: readonly Value[], named: Fields];

/** What is called: as the starter has it, and as the program does. */
interface Callee {
  readonly wanted?: Signature | undefined;
  readonly own?: Signature | undefined;
  readonly file?: string | undefined;
  readonly renames?: Readonly<Record<string, string>> | undefined;
}

export const ownOf = <T>(table: Readonly<Record<string, T>> | undefined, key: string) =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

const namesIn = (signature?: Signature) => signature?.parameters?.map(({ name }) => name);

export class Names {
  /** The parameters that a check had to pass in the program's own way. */
  readonly renamed: NonNullable<Outcome["renamed"]> = [];
  /** The program's functions and other top-level things that a check has named. */
  readonly globals = new Map<Id, string>();
  readonly bindings: readonly Binding[];
  /** Whether the checks are in Python, and the program in TypeScript. */
  readonly isForeign: boolean;
  readonly #starter: Family;
  readonly #program: Family;

  constructor(
    readonly program: ProgramSide,
    readonly task: StepTask,
    readonly isTypeScript: boolean,
    readonly declarations: readonly Declaration[],
  ) {
    this.bindings = task.bindings ?? [];
    this.isForeign = isTypeScript && task.block?.runtime === "python";
    this.#starter = new Family(task.expected ?? []);
    this.#program = new Family(declarations);
  }

  /** A check's name, in the spelling of the program's language. */
  spelt(name: string): string {
    return this.isForeign ? inTypeScript(name) : name;
  }

  global(name: string): [own: string, Answer] {
    const found = this.#bindingNamed(name)?.found;
    const own = found?.name ?? this.spelt(name);
    let answer = found && this.program.ask(["declared", found.file, found.line]);
    if (!answer || answer[0] === "missing") answer = this.program.ask(["global", own]);
    const id = answer[0] === "value" && this.program.things.lineageOf(answer[1])[0]?.name;
    if (answer[0] === "value" && (id === "function" || this.program.things.isClass(answer[1])))
      this.globals.set(idOf(answer[1]) ?? 0, own);
    return [own, answer];
  }

  /** Those of an object's class, or of a class, and then of its ancestors. */
  bindingsOf(thing: Value | undefined): Binding[] {
    if (this.bindings.length === 0) return [];
    return this.#declarationsOf(thing).flatMap(({ file, line }) =>
      this.bindings.filter(({ found }) => found.file === file && found.line === line),
    );
  }

  /** The program's name for a method or an attribute of this thing. */
  member(thing: Value | undefined, name: string): string {
    const spelt = this.spelt(name);
    const renames = this.bindingsOf(thing).map(({ methods }) => ownOf(methods, spelt));
    return renames.find(Boolean) ?? spelt;
  }

  /** The names of a class's parameters in the starter. */
  wantedBy({ name }: Binding): string[] {
    return namesIn(this.#starter.all.find((each) => each.name === name)) ?? [];
  }

  /** A call's arguments as the program takes them: for `thing` itself, or for its `method`. */
  arguments(thing: Value, method: string | undefined, [args, named]: Arguments): Arguments {
    const hasNames = Object.keys(named).length > 0;
    if (!hasNames && !this.isTypeScript) return [args, named];
    const callee = this.#callee(thing, method);
    const options = !this.isForeign && callee.wanted?.takesOptions && this.#optionsIn(args, callee);
    const [placed, given] = options ? [[], options] : [args, named];
    const byName = Object.entries(given).map(([key, value]) => [this.spelt(key), value] as const);
    if (!this.isTypeScript) return [args, this.#renaming(byName, callee)];
    if (!this.isForeign && !options) return [args, {}];

    const [wanted, own] = [namesIn(callee.wanted), namesIn(callee.own)];
    const takesOptions = own ? callee.own?.takesOptions : (callee.wanted?.takesOptions ?? hasNames);
    if (takesOptions && (byName.length > 0 || callee.wanted)) {
      const first = placed.map((value, at) => [(wanted ?? own)?.[at] ?? "", value] as const);
      if (callee.wanted?.takesOptions === false)
        this.#note(callee, `${wanted?.join(", ")}`, `{ ${own?.join(", ")} }`);
      return [[["fields", this.#renaming([...first, ...byName], callee)]], {}];
    }
    if (callee.wanted?.takesOptions && byName.length > 0)
      this.#note(callee, `{ ${own?.join(", ")} }`, `${own?.join(", ")}`);
    const all = [...placed];
    for (const [key, value] of byName) {
      const at = (own ?? wanted ?? []).indexOf(ownOf(callee.renames, key) ?? key);
      if (at >= 0) all[at] = value;
    }
    return [Array.from(all, (value) => (value === undefined ? ["undefined"] : value)), {}];
  }

  /** A record as it is now, so that it can be given again after the checks have let it go. */
  readonly unshared = (value: Value): Value => {
    const [, kind, items = []] = this.program.things.containerOf(value) ?? [];
    const pairs = items.flatMap((key, at) => (at % 2 ? [] : [[key, items[at + 1]]]));
    return kind === "record" && this.isTypeScript ? ["fields", Object.fromEntries(pairs)] : value;
  };

  /** Each class that the source declares, with the methods in its body, as the checks call them. */
  get classes(): Record<string, string[]> {
    const bound = this.bindings.map(({ name, found }) => [name, this.#at(found)] as const);
    const all = [...this.#program.all.map((each) => [each.name, each] as const), ...bound];
    const called = ({ name }: { name: string }) =>
      this.isForeign ? inPython(name, this.task.pythonStarter) : name;
    return Object.fromEntries(
      all.flatMap(([name, each]) =>
        each?.kind === "class" ? [[name, each.methods.map(called)]] : [],
      ),
    );
  }

  /** What keeps a `#!requires` from holding. The source says what is declared, and a run what it is now. */
  require(name: string, methods: readonly string[], source: string): Problem | undefined {
    const binding = this.#bindingNamed(name);
    const own = binding?.found.name ?? this.spelt(name);
    const named = this.#program.all.filter(
      (each) => each.name === own && (!binding || each === this.#at(binding.found)),
    );
    const last = named.at(-1);
    if (!last) return absence(this.spelt(name), source);
    // A later task in the same file may have taken the name.
    if (binding) this.program.ask(["declared", last.file, last.line]);
    const answer = this.program.ask(["holder", own, named.map(({ file, line }) => [file, line])]);
    const { at = -1, isTaken, replaced }: Partial<Holding> = Object(answer[1]);
    const found = named[at];
    const place = { file: (found ?? last).file, line: (found ?? last).line };
    if (!found) return { kind: isTaken ? "replaced" : "unreached", name: own, ...place };
    for (const wanted of methods.map((each) => this.spelt(each))) {
      const method = ownOf(binding?.methods, wanted) ?? wanted;
      const line = found.methods.find((each) => each.name === method)?.line;
      const about = { ...place, name: `${own}.${method}` };
      if (!line) return { kind: "undeclared", ...about };
      if (Array.isArray(replaced) && replaced.includes(method))
        return { kind: "replaced", ...about, line };
    }
    return undefined;
  }

  #bindingNamed(name: string): Binding | undefined {
    return this.bindings.find((each) => each.name === this.spelt(name));
  }

  #at({ file, line }: { file: string; line: number }): Declaration | undefined {
    return this.#program.all.find((each) => each.file === file && each.line === line);
  }

  #declarationsOf(thing: Value | undefined): Declaration[] {
    const name = this.globals.get(idOf(thing) ?? 0);
    const isFunction = name !== undefined && !this.program.things.isClass(thing);
    if (isFunction) return this.#program.all.filter((each) => each.name === name).slice(-1);
    return this.program.things
      .lineageOf(thing)
      .flatMap(({ place }) => (place && this.#at({ file: place[0], line: place[1] })) || []);
  }

  #callee(thing: Value, method: string | undefined): Callee {
    const [[declared], [binding]] = [this.#declarationsOf(thing), this.bindingsOf(thing)];
    const wanted = this.#starter.all.find(({ name }) => name === binding?.name);
    if (method === undefined) {
      const line = declared?.methods.find(({ name }) =>
        /^(__init__|constructor)$/.test(name),
      )?.line;
      const own = declared && { ...declared, line: line ?? declared.line };
      return { wanted, own, file: declared?.file, renames: binding?.parameters[""] };
    }
    const own = declared && this.#program.methods(declared).get(this.member(thing, method));
    return {
      wanted: wanted && this.#starter.methods(wanted).get(this.spelt(method)),
      own,
      file: own?.file,
      renames: ownOf(binding?.parameters, this.member(thing, method)),
    };
  }

  /** A TypeScript check's one object of options, if the program wants them in another way. */
  #optionsIn(args: readonly Value[], { own, renames = {} }: Callee): Fields | undefined {
    const options = this.unshared(args[0] ?? null);
    const isByPlace = !own?.takesOptions && (own?.parameters?.length ?? 0) > 1;
    const isOtherwise = isByPlace || (own?.takesOptions && Object.keys(renames).length > 0);
    const isOptions = args.length === 1 && Array.isArray(options) && options[0] === "fields";
    return isOptions && isOtherwise ? options[1] : undefined;
  }

  #renaming(byName: readonly (readonly [string, Value])[], callee: Callee): Fields {
    const renamed = byName.map(([key, value]) => {
      const own = ownOf(callee.renames, key);
      if (own) this.#note(callee, key, own);
      return [own ?? key, value];
    });
    return Object.fromEntries(renamed);
  }

  #note({ own, file }: Callee, expected: string, found: string): void {
    if (!this.renamed.some((each) => each.expected === expected && each.found === found))
      this.renamed.push({ expected, found, file, line: own?.line });
  }
}

/** Why nothing declares `name`. Python's compiler leaves out what can never run. */
function absence(name: string, source: string): Problem {
  const lines = source.split("\n");
  const at = lines.findIndex((text) => /^\s+(?:class|def) (\w+)/.exec(text)?.[1] === name);
  const top = lines.findLast((text, line) => line < at && /^\S/.test(text));
  return /^(if|while)\b/.test(top ?? "")
    ? { kind: "unreached", name, line: at + 1 }
    : { kind: "undeclared", name };
}
