export class Point {
  r = 0;
  phi = 0;

  constructor(r: number, phi: number) {}

  add(other: Point): Point {
    throw new Error("Not implemented");
  }

  equals(other: Point): boolean {
    throw new Error("Not implemented");
  }

  toString(): string {
    throw new Error("Not implemented");
  }
}
