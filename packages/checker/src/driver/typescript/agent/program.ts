import type { Outlined, Platform, Scope } from "@lab/runtime";
import type { Holding } from "../../../host/wire.ts";
import { type Class, isClass } from "../link/kinds.ts";
import type { Demo } from "./demo.ts";

/** With what it really made, to compare with what its name holds later. */
interface Declaration extends Outlined {
  value?: unknown;
  members?: Record<string, unknown>;
}

/** A method, or an accessor's function, on a class or on its instances' prototype. */
export function membersOf(value: { readonly prototype?: object }): Record<string, unknown> {
  const described = [value, value.prototype ?? {}].flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)),
  );
  return Object.fromEntries(described.map(([name, { value, get }]) => [name, value ?? get]));
}

/** One load of the learner's program. */
export class Program {
  readonly #declarations: Declaration[];
  readonly scopes: ReadonlyMap<string, Scope>;
  /** The top-level names of all its files, and the entry's before others. It is no record. */
  readonly module: Scope = Object.create(Object.create(null));
  readonly classes: Class[];

  /** With a `demo`, the load is lenient. */
  constructor(platform: Platform, demo: Demo | undefined) {
    this.#declarations = platform.outline();
    const after = (file: string, statement: number, scope: Scope) => {
      for (const each of this.#declarations) {
        if (each.statement !== statement || each.file !== file) continue;
        const value = Object(each.namespace ? scope[each.namespace] : scope)[each.name];
        // The checks see a namespace's names at the top level.
        if (each.namespace && !(each.name in scope)) scope[each.name] = value;
        each.value = typeof value === "function" ? value : undefined;
        each.members = each.value && !platform.isMissing(value) ? membersOf(value) : {};
      }
    };
    this.scopes = demo?.load(after) ?? platform.load({ isMain: true, after });
    if (!demo) platform.drain();
    const values = this.#declarations.map(({ value }) => value);
    this.classes = values.filter((value) => !platform.isMissing(value)).filter(isClass);
    for (const scope of [...this.scopes.values(), this.scopes.get(platform.entry) ?? {}]) {
      for (const name of Object.keys(scope).filter((each) => !each.startsWith("#"))) {
        const get = () => scope[name];
        const set = (value: unknown) => Reflect.set(scope, name, value);
        Object.defineProperty(this.module, name, {
          get,
          set,
          enumerable: true,
          configurable: true,
        });
      }
    }
  }

  makerOf(value: unknown): Outlined | undefined {
    return value ? this.#declarations.find((each) => each.value === value) : undefined;
  }

  /** What a declaration made. It takes its name back from a later declaration. */
  reclaim(file: string, line: number): unknown {
    const [found, scope] = [this.#at(file, line), this.scopes.get(file)];
    if (!found?.value || !scope) return undefined;
    const { name, value } = found;
    // The rest of its own task looks it up by that name too.
    if (scope[name] !== value && this.makerOf(scope[name])?.name === name) scope[name] = value;
    return value;
  }

  holder(name: string, places: readonly (readonly [string, number])[]): Holding {
    const all = places.map(([file, line]) => this.#at(file, line, name));
    const at = all.findLastIndex(
      (each) => each?.value && each.value === this.scopes.get(each.file)?.[each.name],
    );
    const found = all[at];
    if (!found) return { at, isTaken: all.at(-1)?.value !== undefined, replaced: [] };
    // If it extends what is not here, looking at its members stops, and says so.
    const [now, names] = [membersOf(Object(found.value)), found.methods.map((each) => each.name)];
    return { at, isTaken: false, replaced: names.filter((it) => now[it] !== found.members?.[it]) };
  }

  /** A line may declare several things. */
  #at(file: string, line: number, name?: string): Declaration | undefined {
    const there = this.#declarations.filter((each) => each.file === file && each.line === line);
    return there.find((each) => each.name === name) ?? there[0];
  }
}
