import fc from "fast-check";
import { expect, test } from "vitest";
import { Point } from "./index.ts";

const angle = fc.oneof(
  fc.double({ min: -1080, max: 1080, noNaN: true }),
  fc.integer({ min: -108_000, max: 108_000 }).map((n) => n / 100),
);
const radius = fc.nat(100_000).map((n) => n / 100);
const point = fc.tuple(radius, angle).map(([r, phi]) => new Point(r, phi));

test("the statement's examples hold", () => {
  expect(new Point(10, 30)).toMatchObject({ r: 10, phi: 30 });
  expect(new Point(1, 0).add(new Point(1, 90))).toEqual(new Point(Math.SQRT2, 45));
  expect(String(new Point(1, 10))).toBe("(r = 1, φ = 10)");
  expect(new Point(1, 120).equals(new Point(1, 480))).toBe(true);
});

test.each([
  [-90, 270],
  [360, 0],
  [-360, 0],
  [-1e-20, 0],
  [10.1, 10.1],
])("the angle %d is kept as %d", (phi, kept) => {
  expect(new Point(1, phi).phi).toBe(kept);
});

test.each([0, 90, 180, 270])("the sum is right in the quadrant that starts at %i", (phi) => {
  expect(new Point(1, phi).add(new Point(1, phi + 90)).phi).toBe(phi + 45);
});

test("a sum has the sums of the Cartesian coordinates", () => {
  const along = (f, ...points) =>
    points.reduce((sum, { r, phi }) => sum + r * f((phi * Math.PI) / 180), 0);
  fc.assert(
    fc.property(point, point, (a, b) => {
      expect(a.add(b).x).toBeCloseTo(along(Math.cos, a, b), 8);
      expect(a.add(b).y).toBeCloseTo(along(Math.sin, a, b), 8);
    }),
  );
});

test("addition obeys the laws of vectors", () => {
  fc.assert(
    fc.property(point, point, point, (a, b, c) => {
      const [left, right] = [a.add(b).add(c), a.add(b.add(c))];
      expect(left.equals(right)).toBe(true);
      expect(a.add(b).equals(b.add(a))).toBe(true);
      expect(a.add(Point.POLE).equals(a)).toBe(true);
      expect(Point.fromCartesian(a.x, a.y).equals(a)).toBe(true);
    }),
  );
});

test("opposite points sum to exactly the pole", () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1e300, noNaN: true }), angle, (r, phi) => {
      const a = new Point(r, phi);
      expect([a.add(new Point(r, phi + 180)), a.add(a.negate())]).toEqual([Point.POLE, Point.POLE]);
    }),
  );
});

test("a small true difference survives, however large or small the terms", () => {
  expect(new Point(1e9 + 1, 30).add(new Point(1e9, 210))).toEqual(new Point(1, 30));
  expect(new Point(1e-20, 30).add(new Point(1e-20, 30))).toEqual(new Point(2e-20, 30));
});

test("equality holds at the pole and across 0°, and ends at the tolerance", () => {
  expect(new Point(0, 10).equals(new Point(0, 200))).toBe(true);
  expect(new Point(1, 1e-10).equals(new Point(1, 360 - 1e-10))).toBe(true);
  expect(new Point(1, 0).equals(new Point(1 + 2e-9, 0))).toBe(false);
  expect(new Point(1, 0).equals(new Point(1, 359.999))).toBe(false);
});

test("printing shows no float noise", () => {
  expect(String(new Point(0.1 + 0.2, 370.1))).toBe("(r = 0.3, φ = 10.1)");
  expect(String(new Point(1, -1e-12))).toBe("(r = 1, φ = 0)");
});

test.each([
  ["r", -1, 0],
  ["r", Infinity, 0],
  ["phi", 1, Number.NaN],
])("a senseless %s is refused by name", (field, r, phi) => {
  expect(() => new Point(r, phi)).toThrow(new RegExp(`^${field} must be`));
});
