import type { Game } from "@lab/arcade";
import type { Phrase } from "@lab/text";
import type { ReactNode } from "react";

export type Pen = CanvasRenderingContext2D;

/** A number on the scoreboard. */
export interface Figure {
  readonly label: Phrase;
  readonly value: number;
  readonly outOf?: number;
  /** Shown `value` times in place of the number. It is drawn around (0, 0), within a radius of 10. */
  readonly token?: ReactNode;
}

/** One game, and how it looks. The pen draws in the game's own units. */
export interface Scene {
  readonly game: Game & { readonly message: Phrase | undefined };
  readonly view: Readonly<Record<"left" | "top" | "width" | "height", number>>;
  /** What never moves. It is drawn once for each size of the screen. */
  drawBackdrop(pen: Pen): void;
  draw(pen: Pen): void;
  figures(): Figure[];
}

export const SCORE = { ru: "Очки", en: "Score" };
