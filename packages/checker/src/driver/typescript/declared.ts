import type { Outlined, Platform, Scope } from "@lab/runtime";
import { Failure } from "./failure.ts";

export interface Class {
  readonly prototype: object;
}

/** A method, or an accessor's function, on a class or on its instances' prototype. */
function membersOf(value: Partial<Class>): Record<string, unknown> {
  const described = [value, value.prototype ?? {}].flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)),
  );
  return Object.fromEntries(described.map(([name, { value, get }]) => [name, value ?? get]));
}

/** What the program's declarations really made, to compare with what their names hold later. */
export class Declared {
  readonly all: Outlined[];
  /** What the checks see at the top level, though it is in a namespace; each with that namespace. */
  readonly lifted = new Map<string, string>();
  readonly #made = new Map<Outlined, { value: Class; members: Record<string, unknown> }>();
  readonly #standIns = new Map<Outlined, unknown>();

  constructor(readonly platform: Platform) {
    this.all = platform.outline();
  }

  /** Notes what a top-level statement has just made. */
  readonly record = (file: string, statement: number, scope: Scope): void => {
    for (const each of this.all) {
      if (each.statement !== statement || each.file !== file) continue;
      const { name, namespace } = each;
      const value = namespace ? Object(scope[namespace])[name] : scope[name];
      if (namespace && !(name in scope)) {
        scope[name] = value;
        this.lifted.set(name, namespace);
      }
      this.#made.delete(each);
      if (this.platform.isMissing(value)) this.#standIns.set(each, value);
      else if (typeof value === "function") {
        this.#made.set(each, { value, members: membersOf(value) });
      }
    }
  };

  madeBy(declaration: Outlined): Class | undefined {
    return this.#made.get(declaration)?.value;
  }

  classes(): [name: string, value: Class][] {
    const classes = [...this.#made].filter(([{ kind }]) => kind === "class");
    return classes.map(([{ name }, { value }]) => [name, value]);
  }

  /** Holds if `value` is what one of `named` made, with these methods as its body wrote them. */
  require(named: readonly Outlined[], name: string, value: unknown, methods: readonly string[]) {
    const last = named.at(-1);
    if (!last) throw new Failure({ kind: "undeclared", name });
    const found = named.findLast((each) => value && this.madeBy(each) === value);
    const made = found && this.#made.get(found);
    if (!found || !made) {
      // It extends what is not here, and any use of it says so.
      Object.keys(Object(this.#standIns.get(last)));
      const kind = this.#made.has(last) ? "replaced" : "unreached";
      throw new Failure({ kind, name, file: last.file, line: last.line });
    }
    const members = membersOf(made.value);
    for (const method of methods) {
      const line = found.methods.find((each) => each.name === method)?.line;
      const at = { name: `${name}.${method}`, file: found.file, line: line ?? found.line };
      if (!line) throw new Failure({ kind: "undeclared", ...at });
      if (members[method] !== made.members[method]) throw new Failure({ kind: "replaced", ...at });
    }
  }
}
