// Carries out a check's use of the program, in the program's own names and language.
import { Attributes } from "./attributes.ts";
import { type Arguments, type Names, ownOf } from "./names.ts";
import { idOf } from "./things.ts";
import type { Done } from "./transcript.ts";
import { inSnakeCase, METHODS, tuplesIn } from "./typescript-forms.ts";
import { problemIn } from "./well-formed.ts";
import type { Access, Answer, ClassNote, Fields, Use, Value } from "./wire.ts";

const ORDERS: Readonly<Record<string, (sign: number) => boolean>> = {
  gt: (sign) => sign > 0,
  ge: (sign) => sign >= 0,
  lt: (sign) => sign < 0,
  le: (sign) => sign <= 0,
};

const mapKeys = (fields: Fields, change: (key: string) => string): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [change(key), value]));

export class Uses {
  readonly #attributes: Attributes;
  readonly #tuples: ReadonlySet<string>;
  #errors = 0;

  constructor(readonly names: Names) {
    this.#attributes = new Attributes(names);
    this.#tuples = tuplesIn(names.isForeign ? names.task.pythonStarter : "");
  }

  perform(use: Use): Done {
    const done = this.#perform(use);
    return this.names.isForeign ? { ...done, answer: this.#forPython(done) } : done;
  }

  /** The program's use of a check's own object. */
  forChecks(access: Access): Access {
    const isNamed = this.names.isForeign && access[0] !== "call" && access[0] !== "operate";
    return isNamed
      ? ((access as readonly unknown[]).with(2, inSnakeCase(access[2])) as never)
      : access;
  }

  /** Python knows a TypeScript error by its class's name, and a function as one of its own. */
  noteForChecks(note: ClassNote): ClassNote {
    if (!this.names.isForeign) return note;
    const lineage = this.names.program.things.lineageOf(["ref", note.id]);
    if (!lineage.some(({ name, library }) => name === "Error" && library === ""))
      return { ...note, library: note.name === "function" ? "builtins" : null };
    const bound = this.names.bindings.find(({ found }) => found.name === note.name)?.name;
    const name = note.name === "Error" ? "Exception" : (bound ?? note.name);
    return { ...note, name, library: /(Error|^Exception)$/.test(name) ? "builtins" : null };
  }

  #ask(use: Use): Done {
    return { use, answer: this.names.program.ask(use) };
  }

  #perform(use: Use): Done {
    const { names } = this;
    switch (use[0]) {
      case "global": {
        const [own, answer] = names.global(use[1]);
        return { use: ["global", own], answer };
      }
      case "get": {
        const done = this.#ask(["get", use[1], names.member(use[1], use[2])]);
        const isAbsent = done.answer[0] === "missing";
        const found = isAbsent && this.#attributes.find(use[1], names.spelt(use[2]));
        return found ? { use: ["get", use[1], found[0]], answer: found[1] } : done;
      }
      case "set":
        return this.#ask(["set", use[1], names.member(use[1], use[2]), use[3]]);
      case "delete":
        return this.#ask(["delete", use[1], names.member(use[1], use[2])]);
      case "call": {
        const [, thing, args, named, fillsRest] = use;
        const given = names.arguments(thing, undefined, [args, named]);
        const done = this.#ask(
          fillsRest ? ["call", thing, ...given, true] : ["call", thing, ...given],
        );
        if (done.answer[0] === "value" && names.program.things.isClass(thing))
          this.#attributes.noteMade(done.answer[1], thing, [args.map(names.unshared), named]);
        return done;
      }
      case "invoke":
        return this.#invoke(use[1], use[2], [use[3], use[4]]);
      case "operate":
        return this.#operate(use[1], use[2]);
      case "subclass": {
        const members = mapKeys(use[3], (key) => names.member(use[2][0], key));
        const isPastable = !names.isForeign && Object.keys(members).every((key) => key in use[3]);
        return this.#ask(["subclass", use[1], use[2], members, isPastable ? (use[4] ?? "") : ""]);
      }
      default:
        return this.#ask(use);
    }
  }

  #invoke(thing: Value, method: string, given: Arguments): Done {
    const { names } = this;
    return this.#ask([
      "invoke",
      thing,
      names.member(thing, method),
      ...names.arguments(thing, method, given),
    ]);
  }

  /** An operator is a method in TypeScript, and may be one in a program that has misspelt it. */
  #operate(name: string, operands: readonly Value[]): Done {
    const [thing = null, ...others] = operands;
    const plain = ownOf(METHODS, name) ? name : name.replace(/^i/, "");
    const special = `__${plain}__`;
    const use = ["operate", name, operands] as const;
    const isMethod = this.names.isForeign
      ? ownOf(METHODS, plain) && name !== "str"
      : this.names.member(thing, special) !== special;
    if (!isMethod) return this.#ask(use);
    const method = this.names.member(thing, special);
    const { answer } = this.#invoke(thing, special, [others, {}]);
    if (answer[0] === "missing" && /^(eq|ne)$/.test(name)) return this.#ask(use);
    if (answer[0] === "missing")
      return { use, method, answer: this.#error("TypeError", answer[1]) };
    const order = ownOf(ORDERS, name);
    if (answer[0] !== "value" || !(order || name === "ne")) return { use, method, answer };
    if (!order) return { use, method, answer: ["value", !answer[1]] };
    const sign = Array.isArray(answer[1])
      ? Number(`${answer[1][1]}`.replace("inf", "Infinity"))
      : answer[1];
    return { use, method, answer: ["value", order(Number(sign))] };
  }

  #forPython({ use, answer, method }: Done): Answer {
    const { things } = this.names.program;
    if (
      answer[0] === "error" &&
      !things.lineageOf(answer[1]).some(({ name }) => name === "Error")
    ) {
      const isOurs = (idOf(answer[1]) ?? 0) < 0;
      return isOurs
        ? answer
        : ["error", this.#error("Exception", problemIn(answer[2]).text ?? "")[1], answer[2]];
    }
    if (answer[0] !== "value") return answer;
    const [, value] = answer;
    if (use[0] === "operate" && use[1] === "float" && typeof value === "number")
      return ["value", ["float", `${value}`]];
    if (use[0] === "state" && Array.isArray(value) && value[0] === "fields")
      return ["value", ["fields", mapKeys(value[1], inSnakeCase)]];
    const called =
      use[0] === "call" ? this.names.globals.get(idOf(use[1]) ?? 0) : (method ?? use[2]);
    const [, kind, items = []] = things.containerOf(value) ?? [];
    return kind === "list" && this.#tuples.has(`${called}`) ? ["value", ["tuple", items]] : answer;
  }

  /** The host's own errors have ids that neither side gives. */
  #error(name: string, text: string): readonly ["error", Value, unknown] {
    const problem = { kind: "exception", text: text.startsWith(name) ? text : `${name}: ${text}` };
    return ["error", ["error", -++this.#errors, name, [text]], problem];
  }
}
