import type { Outlined, Platform, Scope } from "@lab/runtime";
import { type Class, isClass } from "../link/kinds.ts";

type Members = Record<string, unknown>;

/** A method, or an accessor's function, on a class or on its instances' prototype. */
export function membersOf(value: { readonly prototype?: object }): Members {
  const described = [value, value.prototype ?? {}].flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)),
  );
  return Object.fromEntries(described.map(([name, { value, get }]) => [name, value ?? get]));
}

/** What the program's declarations really made, to compare with what their names hold later. */
export class Declared {
  readonly #all: Outlined[];
  readonly #made = new Map<Outlined, { value: unknown; members: Members }>();

  constructor(readonly platform: Platform) {
    this.#all = platform.outline();
  }

  /** Notes what a top-level statement has just made. */
  readonly record = (file: string, statement: number, scope: Scope): void => {
    for (const each of this.#all) {
      if (each.statement !== statement || each.file !== file) continue;
      const { name, namespace } = each;
      const value = namespace ? Object(scope[namespace])[name] : scope[name];
      // The checks see it at the top level.
      if (namespace && !(name in scope)) scope[name] = value;
      if (typeof value !== "function") this.#made.delete(each);
      else
        this.#made.set(each, {
          value,
          members: this.platform.isMissing(value) ? {} : membersOf(value),
        });
    }
  };

  /** A line may declare several things. */
  at(file: string, line: number, name?: string): Outlined | undefined {
    const there = this.#all.filter((each) => each.file === file && each.line === line);
    return there.find((each) => each.name === name) ?? there[0];
  }

  madeBy(declaration: Outlined | undefined): unknown {
    return declaration && this.#made.get(declaration)?.value;
  }

  makerOf(value: unknown): Outlined | undefined {
    return [...this.#made].find(([, made]) => made.value === value)?.[0];
  }

  /** The methods that are no longer as the declaration wrote them. */
  replacedIn(declaration: Outlined): string[] {
    const made = this.#made.get(declaration);
    const now = membersOf(Object(made?.value));
    return declaration.methods
      .map(({ name }) => name)
      .filter((name) => now[name] !== made?.members[name]);
  }

  classes(): [name: string, value: Class][] {
    return [...this.#made].flatMap(([{ name }, { value }]) =>
      !this.platform.isMissing(value) && isClass(value) ? [[name, value]] : [],
    );
  }
}
