import { HEAD, ROW, type Size, sizeOf, topOf } from "./geometry.ts";
import { advance, type Box, type Picture, type Trace } from "./trace.ts";

/** A box over the whole of a run: when it is there, and the most room that it takes. */
export interface Life extends Size {
  readonly id: string;
  /** As it was last seen. */
  readonly box: Box;
  readonly first: number;
  readonly last: number;
  /** The objects that pointed to it when it was last seen, and how far down in each. */
  readonly holders: readonly { readonly id: string; readonly offset: number }[];
}

function holdersOf(target: string, picture: Picture): Life["holders"] {
  return [...picture].flatMap(([id, box]) => {
    const at = box.kind === "object" ? box.rows.findIndex((row) => row.target === target) : -1;
    return at < 0 ? [] : [{ id, offset: at === 0 ? 0 : topOf(box, at) - ROW - HEAD / 2 }];
  });
}

/** In the order that they first appear. */
export function livesIn({ steps }: Trace): Map<string, Life> {
  const lives = new Map<string, Life>();
  const picture = new Map<string, Box>();
  function end(ids: Iterable<string>, last: number): void {
    for (const id of ids) {
      const life = lives.get(id);
      if (!life) continue;
      const holders = life.box.kind === "object" ? holdersOf(id, picture) : [];
      lives.set(id, { ...life, last, holders });
    }
  }
  for (const [at, step] of steps.entries()) {
    end(step.gone, at - 1);
    advance(picture, step);
    for (const [id, box] of Object.entries(step.drawn)) {
      const size = sizeOf(id, box, picture);
      const life = lives.get(id) ?? { id, first: at, last: at, holders: [], ...size };
      const width = Math.max(life.width, size.width);
      lives.set(id, { ...life, box, width, height: Math.max(life.height, size.height) });
    }
  }
  end(picture.keys(), steps.length - 1);
  return lives;
}
