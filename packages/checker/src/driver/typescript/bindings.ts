// Makes the learner's declarations answer to the statement's names, as the host matched them.
import type { Outlined, Platform, Signature } from "@lab/runtime";
import type { Binding, Outcome, Renames } from "../../protocol.ts";
import type { Class } from "./declared.ts";
import { isRecord, ownOf } from "./values.ts";

type Adapt = (args: unknown[]) => unknown[];
type Renamed = NonNullable<Outcome["renamed"]>[number];

const MAX_DEPTH = 3;

/** What an object keeps: each value by its path, such as `.card.name`. */
function stateOf(thing: unknown, path = "", depth = 0): [path: string, value: unknown][] {
  if (typeof thing !== "object" || !thing || depth === MAX_DEPTH) return [[path, thing]];
  return Object.entries(thing).flatMap(([key, value]) =>
    stateOf(value, path + (Array.isArray(thing) ? `[${key}]` : `.${key}`), depth + 1),
  );
}

export class Binder {
  /** The parameters that a check had to pass under another name. */
  readonly renamed: Renamed[] = [];
  /** Where the attributes that a check read turned out to be. */
  readonly attributes = new Map<string, string>();
  /** The learner's keys for the options that a check passed. */
  readonly keys = new Map<string, string>();
  /** Whether options were passed one by one, so that a check's own code would not run as it is. */
  hasSpread = false;
  /** By each object that a check made, how to make one like it. */
  readonly #recipes = new WeakMap<object, { make(args: unknown[]): object; args: unknown[] }>();

  constructor(readonly platform: Platform) {}

  /** What the checks should see under the binding's name. */
  bind(value: Class, declaration: Outlined, binding: Binding): unknown {
    const adapt = this.#adapter(declaration, declaration, "", binding);
    if (declaration.kind === "class") this.#bindMembers(value.prototype, declaration, binding);
    const isWatched = Object.keys(binding.arguments).length > 0;
    if (!adapt && !isWatched) return value;
    const seen: object = new Proxy(Object(value), {
      apply: (target, self, args) => Reflect.apply(target, self, adapt?.(args) ?? args),
      construct: (target, given, kind) => {
        const make = (args: unknown[]) =>
          Reflect.construct(target, adapt?.(args) ?? args, kind === seen ? target : kind) as object;
        const made = make(given);
        this.#recipes.set(made, { make, args: given });
        return made;
      },
    });
    return seen;
  }

  #bindMembers(prototype: object, declaration: Outlined, binding: Binding): void {
    for (const [expected, found] of Object.entries(binding.methods)) {
      const method = declaration.methods.find(({ name }) => name === found);
      const adapt = method && this.#adapter(declaration, method, found, binding);
      // The object's own class may override it.
      function forward(this: object, ...args: unknown[]) {
        return Reflect.apply(Reflect.get(this, found), this, adapt?.(args) ?? args);
      }
      Object.defineProperty(prototype, expected, {
        value: forward,
        writable: true,
        configurable: true,
      });
    }
    for (const name of Object.keys({ ...binding.fields, ...binding.arguments })) {
      if (name in prototype) continue;
      const read = (thing: object) => this.#read(thing, name, binding);
      Object.defineProperty(prototype, name, {
        configurable: true,
        get() {
          return read(this);
        },
        set(value) {
          Object.defineProperty(
            this,
            name,
            Object.getOwnPropertyDescriptor({ value }, "value") ?? {},
          );
        },
      });
    }
  }

  /** Only an object of options is passed by name, so only that may need other names. */
  #adapter(owner: Outlined, signature: Signature, method: string, binding: Binding) {
    const renames: Renames = ownOf(binding.parameters, method) ?? {};
    const names = signature.parameters?.map(({ name }) => name) ?? [];
    const isByPlace = !signature.takesOptions && names.length > 1;
    if (!isByPlace && Object.keys(renames).length === 0) return undefined;
    const line = owner.methods.find(({ name }) => name === (method || "constructor"))?.line;
    const note = (expected: string, found: string) => {
      const name = method ? `${owner.name}.${method}` : owner.name;
      if (this.renamed.some((each) => each.owner === name && each.expected === expected)) return;
      this.renamed.push({
        owner: name,
        expected,
        found,
        file: owner.file,
        line: line ?? owner.line,
      });
    };
    const adapt: Adapt = (args) => {
      const [options] = args;
      if (args.length !== 1 || !isRecord(options)) return args;
      const renamed = Object.entries(options).map(([key, value]) => [
        ownOf(renames, key) ?? key,
        value,
      ]);
      const own: Record<string, unknown> = Object.fromEntries(renamed);
      if (!signature.takesOptions && !(isByPlace && (names[0] ?? "") in own)) return args;
      for (const key of Object.keys(options).filter((each) => Object.hasOwn(renames, each))) {
        note(key, renames[key] ?? key);
        this.keys.set(key, renames[key] ?? key);
      }
      if (signature.takesOptions) return [own];
      this.hasSpread = true;
      note(`{ ${names.join(", ")} }`, names.join(", "));
      return names.map((name) => own[name]);
    };
    return adapt;
  }

  #read(thing: object, name: string, binding: Binding): unknown {
    // The learner's own code gets no such help.
    if (this.platform.framesOf(new Error()).length > 0) return undefined;
    const [field, parameter] = [binding.fields[name], binding.arguments[name]];
    if (field && field in thing) {
      const value = Reflect.get(thing, field);
      const isGetter = typeof value === "function";
      this.attributes.set(name, isGetter ? `${field}()` : field);
      return isGetter ? value.call(thing) : value;
    }
    const path = parameter && this.#placeOf(thing, [name, parameter], binding);
    if (!path) return undefined;
    this.attributes.set(name, path.slice(1));
    return new Map(stateOf(thing)).get(path);
  }

  /** Makes two more objects, which differ in that argument alone, to see where it goes. */
  #placeOf(thing: object, names: readonly string[], binding: Binding): string | undefined {
    const recipe = this.#recipes.get(thing);
    if (!recipe) return undefined;
    const { make, args } = recipe;
    const [options] = args;
    const isByName = args.length === 1 && isRecord(options);
    const declared = this.platform.outline().find(({ file, line }) => {
      return file === binding.found.file && line === binding.found.line;
    });
    const keys = isByName ? Object.keys(options) : (declared?.parameters ?? []).map((p) => p.name);
    const renames = binding.parameters[""] ?? {};
    const at = keys.findIndex((key) => names.includes(key) || names.includes(renames[key] ?? ""));
    if (at < 0) return undefined;
    const given = (isByName ? Object.values(options) : args)[at];
    const other = typeof given === "number" ? given + 1 : `${given}a`;
    const first = new Map(stateOf(make(args)));
    let places = [...first.keys()].filter((path) => first.get(path) === given);
    try {
      const changed = isByName ? [{ ...options, [keys[at] ?? ""]: other }] : args.with(at, other);
      const second = new Map(stateOf(make(changed)));
      const moved = places.filter((path) => second.get(path) === other);
      if (moved.length > 0) places = moved;
    } catch {
      // It refuses the other value, so the first object is all there is to go by.
      this.platform.pass();
    }
    const now = new Map(stateOf(thing));
    // Of a value and its copy as it was at first, the value is the one that changes.
    return places.find((path) => now.get(path) !== first.get(path)) ?? places[0];
  }
}
