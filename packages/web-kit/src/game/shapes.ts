import type { Point } from "@lab/arcade";
import type { Pen } from "./scene.ts";

/** Fills discs of one size and colour. */
export function discs(pen: Pen, colour: string, radius: number, centres: readonly Point[]): void {
  pen.fillStyle = colour;
  // One path for each is faster than one for all, which is filled over its whole extent.
  for (const { x, y } of centres) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** Draws with the origin moved to a point, and leaves the pen as it was. */
export function drawAt(pen: Pen, { x, y }: Point, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}
