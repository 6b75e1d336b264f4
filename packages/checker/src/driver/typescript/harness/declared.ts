import type { Declaration, Requirement } from "../../../protocol.ts";
import { Failure } from "./problems.ts";

interface Made {
  readonly value: { prototype: object };
  readonly members: Readonly<Record<string, unknown>>;
}

/** A method, or an accessor's function, on a class or on its instances' prototype. */
function membersOf(value: { prototype?: object }): Record<string, unknown> {
  const described = [value, value.prototype ?? {}].flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)),
  );
  return Object.fromEntries(described.map(([name, { value, get }]) => [name, value ?? get]));
}

/** What the program's declarations really made, to compare with what their names hold later. */
export class Declared {
  readonly #made = new Map<string, Made>();

  constructor(
    readonly declarations: readonly Declaration[],
    /** What a top-level name of the program holds now, if anything. */
    readonly lookUp: (name: string) => unknown,
  ) {}

  record(name: string, value: { prototype: object }): void {
    this.#made.set(name, { value, members: membersOf(value) });
  }

  classes(): Map<string, { prototype: object }> {
    return new Map(
      this.declarations.flatMap(({ kind, name }) => {
        const made = this.#made.get(name);
        return kind === "class" && made ? [[name, made.value]] : [];
      }),
    );
  }

  /** Holds if `name` and its methods are written out in the source, and still are those. */
  require({ name, methods }: Requirement): void {
    const written = this.declarations.find((each) => each.name === name);
    if (!written) throw new Failure({ kind: "undeclared", name });
    const [made, current] = [this.#made.get(name), this.lookUp(name)];
    // A function is hoisted, so it is there even if the program stopped above it.
    if (!made && written.kind === "function" && current) return;
    if (!made) throw new Failure({ kind: "unreached", name, line: written.line });
    if (made.value !== current) throw new Failure({ kind: "replaced", name, line: written.line });
    const members = membersOf(made.value);
    for (const method of methods) {
      const line = written.methods.find((each) => each.name === method)?.line;
      const at = { name: `${name}.${method}`, line: line ?? written.line };
      if (!line) throw new Failure({ kind: "undeclared", ...at });
      if (members[method] !== made.members[method]) throw new Failure({ kind: "replaced", ...at });
    }
  }
}
