import type { Declaration } from "../protocol.ts";

/** The classes and functions of one program, with who inherits from whom. */
export class Family {
  readonly #parents = new Map<Declaration, Declaration[]>();
  readonly #lineages = new Map<Declaration, Declaration[]>();

  constructor(readonly all: readonly Declaration[]) {
    for (const [at, each] of all.entries()) {
      // A name may be declared twice, and then it means the last one so far.
      const parents = each.bases.flatMap((base) => {
        const isParent = (other: Declaration) =>
          other !== each && other.kind === "class" && other.name === base.split(".").at(-1);
        return all.slice(0, at).findLast(isParent) ?? all.find(isParent) ?? [];
      });
      this.#parents.set(each, parents);
    }
  }

  /** The declaration that begins there. */
  at({ file, line }: Pick<Declaration, "file" | "line">): Declaration | undefined {
    return this.all.find((each) => each.file === file && each.line === line);
  }

  /** Itself, and then its ancestors. As in Python, a shared ancestor comes after all of its heirs. */
  lineage(declaration: Declaration): readonly Declaration[] {
    const known = this.#lineages.get(declaration);
    if (known) return known;
    // Source that never ran can have two classes inherit from each other.
    this.#lineages.set(declaration, []);
    const above = (this.#parents.get(declaration) ?? []).flatMap((each) => this.lineage(each));
    const lineage = [declaration, ...[...new Set(above.reverse())].reverse()];
    this.#lineages.set(declaration, lineage);
    return lineage;
  }

  /** Its methods by name, inherited ones included, each with the file that it is written in. */
  methods(
    declaration: Declaration,
  ): Map<string, Declaration["methods"][number] & { file: string }> {
    const all = this.lineage(declaration).flatMap(({ methods, file }) =>
      methods.map((method) => ({ ...method, file })),
    );
    return new Map(all.toReversed().map((method) => [method.name, method]));
  }
}
