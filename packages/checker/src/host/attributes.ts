// Finds where an object keeps an attribute that a check reads by the starter's name.
import type { Binding } from "../protocol.ts";
import { type Arguments, type Names, ownOf } from "./names.ts";
import { idOf, isSame } from "./things.ts";
import type { Answer, Fields, Id, Value } from "./wire.ts";

/** How a check made an object. */
interface Recipe {
  readonly kind: Value;
  readonly given: Arguments;
}

/** A value, and the path to it from its object, such as `_hair`, `get_hair()` or `card[0]`. */
export type Found = readonly [path: string, Answer];

/** A constructor may put a text into one case. */
const isKept = (kept: Value | undefined, given: Value) =>
  typeof kept === "string" && typeof given === "string"
    ? kept.toLowerCase() === given.toLowerCase()
    : isSame(kept, given);

export class Attributes {
  readonly #recipes = new Map<Id, Recipe>();
  readonly #latest = new Map<Binding, Recipe>();

  constructor(readonly names: Names) {}

  noteMade(thing: Value, kind: Value, given: Arguments): void {
    const [binding] = this.names.bindingsOf(kind);
    if (!binding) return;
    this.#recipes.set(idOf(thing) ?? 0, { kind, given });
    this.#latest.set(binding, { kind, given });
  }

  /** For a name that the object does not have. */
  find(thing: Value, name: string): Found | undefined {
    for (const [at, binding] of this.names.bindingsOf(thing).entries()) {
      const field = ownOf(binding.fields, name);
      // An heir or a copy keeps it where the latest object of the class itself does.
      const own = this.#recipes.get(idOf(thing) ?? 0);
      const recipe = (at === 0 ? own : undefined) ?? this.#latest.get(binding) ?? own;
      const found =
        (field && this.#field(thing, field)) ||
        (recipe && binding.arguments.includes(name) && this.#argument(thing, name, recipe));
      if (found) return found;
    }
    return undefined;
  }

  #field(thing: Value, field: string): Found | undefined {
    const { program } = this.names;
    const owners = program.things.lineageOf(thing).map(({ name }) => `_${name}${field}`);
    for (const spelling of [field, ...(field.startsWith("__") ? owners : [])]) {
      const answer = program.ask(["get", thing, spelling]);
      const isGetter = answer[0] === "value" && program.things.lineageOf(answer[1])[0]?.isCallable;
      if (isGetter) return [`${spelling}()`, program.ask(["invoke", thing, spelling, [], {}])];
      if (answer[0] !== "missing") return [spelling, answer];
    }
    return undefined;
  }

  /** Makes two more objects, which differ in that argument alone, to see where it goes. */
  #argument(thing: Value, name: string, { kind, given }: Recipe): Found | undefined {
    const [args, named] = this.#spreadOut(given);
    const key = Object.keys(named).find((each) => this.names.spelt(each) === name);
    const [binding] = this.names.bindingsOf(kind);
    const at = binding ? this.names.wantedBy(binding).indexOf(name) : -1;
    const value = key === undefined ? args[at] : named[key];
    if (value === undefined) return undefined;
    const other = typeof value === "number" ? value + 1 : `${value}a`;
    const changed: Arguments =
      key === undefined ? [args.with(at, other), named] : [args, { ...named, [key]: other }];
    const [first, second] = [
      this.#stateAfter(kind, [args, named]),
      this.#stateAfter(kind, changed),
    ];
    const now = this.#stateOf(thing);
    const paths = Object.keys(first).filter((path) => path in now);
    const moved = paths.filter((path) => second[path] === other && first[path] !== other);
    const places = moved.length > 0 ? moved : paths.filter((path) => isKept(first[path], value));
    // Of a value and its copy as it was at first, the value is the one that changes.
    const path = places.find((each) => !isSame(now[each], first[each])) ?? places[0];
    return path === undefined ? undefined : [path, ["value", now[path] ?? null]];
  }

  /** A TypeScript check's object of options, as names. */
  #spreadOut([args, named]: Arguments): Arguments {
    const [only] = args;
    return Array.isArray(only) && only[0] === "fields" ? [[], only[1]] : [args, named];
  }

  #stateAfter(kind: Value, [args, named]: Arguments): Fields {
    const { names } = this;
    const isOptions = names.isTypeScript && !names.isForeign && args.length === 0;
    const given: Arguments = isOptions ? [[["fields", named]], {}] : [args, named];
    const made = names.program.ask(["call", kind, ...names.arguments(kind, undefined, given)]);
    return made[0] === "value" ? this.#stateOf(made[1]) : {};
  }

  #stateOf(thing: Value): Fields {
    const [, state] = this.names.program.ask(["state", thing]);
    return Array.isArray(state) && state[0] === "fields" ? state[1] : {};
  }
}
