import { ahead, type Direction, distance, type Point } from "@lab/arcade";
import { requireNumber } from "@lab/text";

/** Anything round on the open field of the classic mode. */
export class Circle {
  protected centre: Point;
  protected size: number;

  constructor(position: Point, radius: number) {
    this.centre = { x: requireNumber("x", position.x), y: requireNumber("y", position.y) };
    this.size = requireNumber("radius", radius, 0);
  }

  /** Where its centre is. */
  get position(): Point {
    return this.centre;
  }

  get radius(): number {
    return this.size;
  }

  /** Whether the two overlap or touch, or are no more than `gap` apart. */
  touches(other: Circle, gap = 0): boolean {
    return distance(this.position, other.position) <= this.radius + other.radius + gap;
  }
}

/** Lies still until it is eaten. */
export class Pellet extends Circle {
  static readonly RADIUS = 0.6;

  constructor(position: Point) {
    super(position, Pellet.RADIUS);
  }
}

/** Rolls the way he was last steered, and grows with every meal. */
export class Pacman extends Circle {
  static readonly GROWTH = 0.07;
  facing: Direction = "right";

  /** Goes forward, stopping at the edge of the field. */
  move(length: number, field: { readonly width: number; readonly height: number }): void {
    const inside = (at: number, side: number) =>
      Math.min(Math.max(at, this.radius), side - this.radius);
    const { x, y } = ahead(this.centre, this.facing, length);
    this.centre = { x: inside(x, field.width), y: inside(y, field.height) };
  }

  grow(): void {
    this.size += Pacman.GROWTH;
  }
}
