import type { Outlined, Scope } from "@lab/runtime";
import type { Binding, Renames, Requirement } from "../../protocol.ts";
import type { Binder } from "./bindings.ts";
import type { Declared } from "./declared.ts";
import { ownOf } from "./values.ts";

/** The names that a check sees: those of all the program's files, and the entry's before others. */
export class Names {
  readonly values: Scope = Object.create(null);
  readonly bound = new Map<string, { found: Outlined; value: unknown; methods: Renames }>();
  readonly #owners = new Map<string, Scope>();

  constructor(
    readonly scopes: ReadonlyMap<string, Scope>,
    readonly declared: Declared,
    strict: boolean,
  ) {
    for (const scope of [...scopes.values(), scopes.get(declared.platform.entry) ?? {}]) {
      for (const name of Object.keys(scope)) this.#owners.set(name, scope);
    }
    for (const name of this.#owners.keys()) {
      // A game's own `class Map` must not break the checks.
      if (strict || !(/^[A-Z]/.test(name) && name in globalThis)) this.#show(name);
    }
  }

  /** Whether the program has a top-level name. */
  has(name: string): boolean {
    return this.#owners.has(name);
  }

  set(name: string, value: unknown): void {
    Object.defineProperty(this.values, name, { value, configurable: true });
  }

  bind(binding: Binding, binder: Binder): void {
    const { name, file, line } = binding.found;
    const named = this.declared.all.filter((each) => each.file === file && each.name === name);
    const found = named.find((each) => each.line === line);
    const scope = this.scopes.get(file);
    if (!found || !scope) return;
    const made = this.declared.madeBy(found);
    const isTakenLater = named.some(
      (each) => each !== found && this.declared.madeBy(each) === scope[name],
    );
    // The rest of its own task looks it up by that name too.
    if (made && isTakenLater) scope[name] = made;
    const value = scope[name];
    this.bound.set(binding.name, { found, value, methods: binding.methods });
    this.set(binding.name, made && value === made ? binder.bind(made, found, binding) : value);
  }

  require({ name, methods }: Requirement): void {
    const bound = this.bound.get(name);
    if (!bound && this.has(name)) this.#show(name);
    this.declared.require(
      bound ? [bound.found] : this.declared.all.filter((each) => each.name === name),
      name,
      bound ? bound.value : this.values[name],
      methods.map((each) => ownOf(bound?.methods ?? {}, each) ?? each),
    );
  }

  #show(name: string): void {
    const scope = this.#owners.get(name) ?? {};
    Object.defineProperty(this.values, name, Object.getOwnPropertyDescriptor(scope, name) ?? {});
  }
}
