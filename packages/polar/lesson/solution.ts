const DEGREE = Math.PI / 180;
const TOLERANCE = 1e-9;

const rounded = (value: number) => Number(value.toFixed(6));

/** A distance from the pole, and an angle in degrees. */
export class Point {
  readonly r: number;
  readonly phi: number;

  constructor(r: number, phi: number) {
    this.r = r;
    this.phi = ((phi % 360) + 360) % 360;
  }

  get x(): number {
    return this.r * Math.cos(this.phi * DEGREE);
  }

  get y(): number {
    return this.r * Math.sin(this.phi * DEGREE);
  }

  add(other: Point): Point {
    const [x, y] = [this.x + other.x, this.y + other.y];
    return new Point(Math.hypot(x, y), Math.atan2(y, x) / DEGREE);
  }

  equals(other: Point): boolean {
    return Math.hypot(this.x - other.x, this.y - other.y) < TOLERANCE;
  }

  toString(): string {
    return `(r = ${rounded(this.r)}, φ = ${rounded(this.phi)})`;
  }
}
