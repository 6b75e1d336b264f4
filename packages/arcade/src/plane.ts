/** A place on a field: `x` grows to the right, and `y` downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The four arrows. Where two ways are equally good, the earlier one is taken. */
export const DIRECTIONS = ["up", "left", "down", "right"] as const;

/** An arrow key, or a way to go. */
export type Direction = (typeof DIRECTIONS)[number];

const COMPASS = {
  up: { x: 0, y: -1, back: "down" },
  left: { x: -1, y: 0, back: "right" },
  down: { x: 0, y: 1, back: "up" },
  right: { x: 1, y: 0, back: "left" },
} as const;

/** The point that lies `length` away in this direction. */
export function ahead(from: Point, direction: Direction, length = 1): Point {
  const { x, y } = COMPASS[direction];
  return { x: from.x + x * length, y: from.y + y * length };
}

/** The way back. */
export function opposite(direction: Direction): Direction {
  return COMPASS[direction].back;
}

/** The length of the straight line between two points. */
export function distance(a: Point, b: Point): number {
  // Unlike `Math.hypot`, a square root is rounded alike by every engine, so games repeat exactly.
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
