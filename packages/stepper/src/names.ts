import type { Box, Picture, Row } from "./trace.ts";

/** One way to reach an object, as Python would write it: `a.books[0]`. */
interface Name {
  readonly text: string;
  /** It is a call's own variable, such as `self`, and so will not last. */
  readonly isLocal: boolean;
}

export interface Names {
  /** A name for each row that points to a box, the shortest from a module first. */
  of(id: string): readonly Name[];
  /** Those of them that are not a call's own variables. */
  lasting(id: string): readonly Name[];
  /** What to call a row of a box. */
  ofRow(id: string, row: Row): string;
}

function access(owner: string, box: Box, row: Row): string {
  const dot = box.kind === "frame" ? "" : `${owner}.`;
  if (row.kind === "item") return `${owner}[${row.name}]`;
  if (row.kind === "member") return `${owner}{…}`;
  if (row.kind !== "default") return dot + row.name;
  const method = box.rows.slice(0, box.rows.indexOf(row)).findLast(({ kind }) => kind === "method");
  return `${dot}${method?.name}(${row.name}=…)`;
}

/** The names of every object in a picture, as the frame that is `running` would write them. */
export function namesIn(picture: Picture, running: string | undefined): Names {
  const names = new Map<string, Name[]>();
  const ownerOf = (id: string, box: Box) =>
    names.get(id)?.[0]?.text ?? (box.kind === "class" ? box.title : `${box.title} ${id}`);
  const visited = new Set<string>();

  function spread(isRoot: (id: string, box: Box) => boolean): void {
    const waiting = [...picture].filter(([id, box]) => isRoot(id, box)).map(([id]) => id);
    for (const id of waiting) {
      const box = picture.get(id);
      if (!box || visited.has(id)) continue;
      visited.add(id);
      const isLocal = id.startsWith("call");
      for (const row of box.rows) {
        if (!row.target || row.kind === "result") continue;
        const name = { text: access(ownerOf(id, box), box, row), isLocal };
        names.set(row.target, [...(names.get(row.target) ?? []), name]);
        waiting.push(row.target);
      }
    }
  }

  spread((id) => id.startsWith("module"));
  spread((id) => id === running);
  spread((_, { kind }) => kind === "class");
  // An outer call's `self` is not the running one's, so what only it holds goes by its number.
  spread((_, { kind }) => kind === "object");
  spread(() => true);
  return {
    of: (id) => names.get(id) ?? [],
    lasting: (id) => names.get(id)?.filter(({ isLocal }) => !isLocal) ?? [],
    ofRow(id, row) {
      const box = picture.get(id);
      return box ? access(ownerOf(id, box), box, row) : row.name;
    },
  };
}
