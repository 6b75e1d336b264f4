//!common
type Place = [r: number, phi: number];

const R = lab.integer(1, 9);
const PHI = lab.integer(0, 359);
const DEGREE = Math.PI / 180;

function holds(claim: () => boolean): boolean {
  try {
    return claim();
  } catch {
    return false;
  }
}

/** Its two numbers, in any wording. The distance is first, unless the angle is named first. */
function printed(point: Point): number[] {
  const text = String(point);
  const numbers = (text.match(/-?\d+(\.\d+)?(e[-+]\d+)?/g) ?? []).slice(0, 2).map(Number);
  return /^\D*(φ|ϕ|phi|угол|angle)\W*\d/i.test(text) ? numbers.reverse() : numbers;
}

/** Rounding and full turns aside. At the pole any angle will do. */
function isNear([itsR, itsPhi]: number[], r: number, phi: number): boolean {
  const turns = (itsPhi - phi) / 360;
  return Math.abs(itsR - r) < 0.06 && (r < 1e-6 || Math.abs(turns - Math.round(turns)) < 0.6 / 360);
}

/** As it prints them or, if printing does not work, as it keeps them. */
function coordinates(point: Point): number[] {
  const known = new Point(2.5, 30);
  if (holds(() => isNear(printed(known), 2.5, 30))) return printed(point);
  return [point.r, (point.phi * 30) / known.phi];
}

const isAt = (point: Point, r: number, phi: number) => isNear(coordinates(point), r, phi);

/** For sums whose coordinates are not whole: a program may round those, so equals cannot be asked. */
function requireSum(a: Place, b: Place): void {
  const [x, y] = [Math.cos, Math.sin].map((f) => a[0] * f(a[1] * DEGREE) + b[0] * f(b[1] * DEGREE));
  const [r, phi] = [Math.hypot(x, y), (Math.atan2(y, x) / DEGREE + 360) % 360];
  const found = coordinates(new Point(...a).add(new Point(...b)));
  if (isNear(found, r, phi)) return;
  const call = `new Point(${a.join(", ")}).add(new Point(${b.join(", ")}))`;
  const right = `r = ${r.toFixed(2)}, φ = ${phi.toFixed(2)}`;
  const got = found.map((each) => each.toFixed(2)).join(", ");
  lab.fail(
    `${call} — это точка с ${right}, а получилась (${got}).`,
    `${call} is the point with ${right}, and it came out as (${got}).`,
  );
}

//!id printing
//!hint.ru toString возвращает строку с расстоянием и углом в градусах.
//!hint.en toString returns a string with the distance, and the angle in degrees.
//!requires Point
// check
lab.law({ r: lab.choice(1, 2, 2.5, 10), phi: lab.integer(20, 359) }, ({ r, phi }) => {
  if (!isNear(printed(new Point(r, phi)), r, phi)) {
    assertEqual(String(new Point(r, phi)), `(r = ${r}, φ = ${phi})`);
  }
});

//!id sum
//!hint.ru Сложите x и y и верните новую Point. cos и sin ждут радианы, а угол результата нужно перевести обратно в градусы.
//!hint.en Add the x and the y, and return a new Point. cos and sin take radians, and the result's angle must go back into degrees.
//!requires Point
// check
assert(new Point(1, 0).add(new Point(1, 90)) instanceof Point);
if (!isAt(new Point(2, 30).add(new Point(3, 30)), 5, 30)) {
  assertEqual(String(new Point(2, 30).add(new Point(3, 30))), "(r = 5, φ = 30)");
}
if (!isAt(new Point(1, 0).add(new Point(1, 120)), 1, 60)) {
  assertEqual(String(new Point(1, 0).add(new Point(1, 120))), "(r = 1, φ = 60)");
}
lab.law(
  { a: lab.tupleOf(R, lab.integer(0, 80)), b: lab.tupleOf(R, lab.choice(90, 60, 15)) },
  ({ a, b }) => requireSum(a, b),
);

//!id quadrants
//!hint.ru atan, asin и acos знают только половину плоскости. Угол по x и y находит Math.atan2(y, x).
//!hint.en atan, asin and acos know only half the plane. Math.atan2(y, x) finds the angle from x and y.
//!requires Point
// check
lab.law({ r: R, phi: lab.choice(180, 270, 90, 135, 225, 315) }, ({ r, phi }) => {
  if (!isAt(new Point(r, phi - 60).add(new Point(r, phi + 60)), r, phi)) {
    assertEqual(
      String(new Point(r, phi - 60).add(new Point(r, phi + 60))),
      `(r = ${r}, φ = ${phi})`,
    );
  }
});
// Mirror images add up along an axis, and only for some of them is the other coordinate exactly 0.
for (const axis of [270, 90, 180, 0, -90]) {
  for (let spread = 0; spread <= 90; spread++) requireSum([1, axis - spread], [1, axis + spread]);
}
const ANYWHERE = lab.tupleOf(lab.integer(0, 3), lab.choice(0, 90, 180, 270, 40, 200, -50, 700));
lab.law({ a: ANYWHERE, b: ANYWHERE }, ({ a, b }) => requireSum(a, b), 100);

//!id operands
//!hint.ru Не присваивайте ничего полям this и other: верните новую Point.
//!hint.en Assign nothing to the fields of this or other: return a new Point.
//!requires Point
// check
const [left, right] = [new Point(3, 10), new Point(4, 70)];
left.add(right);
if (`${coordinates(left)}` !== `${coordinates(new Point(3, 10))}`) {
  assertEqual(String(left), "(r = 3, φ = 10)");
}
if (`${coordinates(right)}` !== `${coordinates(new Point(4, 70))}`) {
  assertEqual(String(right), "(r = 4, φ = 70)");
}

//!id turns
//!hint.ru Углы сравнивайте по модулю 360, а x и y — с допуском. Учтите, что -90 % 360 равно -90.
//!hint.en Compare angles modulo 360, and x and y with a tolerance. Mind that -90 % 360 is -90.
//!requires Point
// check
lab.law({ r: R, phi: PHI, turns: lab.integer(-2, 2) }, ({ r, phi, turns }) => {
  assertEqual(new Point(r, phi).equals(new Point(r, phi + 360 * turns)), true);
});
// With a rough π and no modulo, the error grows with each turn, and outgrows any tolerance.
assertEqual(new Point(9, 30).equals(new Point(9, 30 + 360 * 10)), true);

//!id different
//!hint.ru У равных точек совпадают и расстояние, и направление.
//!hint.en Equal points have both the same distance and the same direction.
//!requires Point
// check
lab.law({ r: R, phi: lab.integer(10, 80) }, ({ r, phi }) => {
  assertEqual(new Point(r, phi).equals(new Point(r + 0.25, phi)), false);
  assertEqual(new Point(r + 0.25, phi).equals(new Point(r, phi)), false);
  assertEqual(new Point(r, phi).equals(new Point(r, phi + 5)), false);
  assertEqual(new Point(r, phi + 5).equals(new Point(r, phi)), false);
  assertEqual(new Point(r, phi).equals(new Point(r, phi + 180)), false);
  assertEqual(new Point(r, phi).equals(new Point(r, -phi)), false);
  assertEqual(new Point(r, phi).equals(new Point(r, 180 - phi)), false);
});
assertEqual(new Point(0, 30).equals(new Point(1, 30)), false);
assertEqual(new Point(1, 30).equals(new Point(0, 30)), false);

//!id pole
//!hint.ru При r = 0 любой угол задаёт одну и ту же точку плоскости.
//!hint.en With r = 0, every angle gives the same point of the plane.
//!requires Point
// check
lab.law({ a: PHI, b: PHI }, ({ a, b }) => {
  assertEqual(new Point(0, a).equals(new Point(0, b)), true);
});

//!id tolerance
//!hint.ru После sin и cos вместо 1 выходит 0.9999999999999999. Сравнивайте с допуском, а не через ===, и не округляйте π.
//!hint.en After sin and cos, 1 comes out as 0.9999999999999999. Compare with a tolerance, not with ===, and do not round π.
//!requires Point
// check
/** A wrong sum has cost its points above. A right one may be rounded by more than equals allows. */
function isExcused(r: number, phi: number): boolean {
  const isRight = holds(() => isAt(new Point(r, phi - 60).add(new Point(r, phi + 60)), r, phi));
  const error = isRight ? 1e-12 : 0;
  return new Point(r, phi).equals(new Point(r + error, phi + error)) === true;
}

/** Rounding leaves opposite points to cancel out, and 3.14 does not. */
function hasRoughPi(): boolean {
  const [leftover] = coordinates(new Point(100, 0).add(new Point(100, 180)));
  return leftover > 0.06 && leftover < 1;
}

// The sums have whole coordinates, so a program that rounds them passes too.
lab.law({ r: R, phi: lab.integer(1, 89) }, ({ r, phi }) => {
  if (!isExcused(r, phi)) {
    assertEqual(new Point(r, phi - 60).add(new Point(r, phi + 60)).equals(new Point(r, phi)), true);
  }
});
if (holds(hasRoughPi)) {
  assertEqual(new Point(1, 0).add(new Point(1, 120)).equals(new Point(1, 60)), true);
  lab.note(
    "Похоже, π взято как 3.14, и суммы выходят неточными. Возьмите Math.PI.",
    "It seems that π is taken as 3.14, so sums are inexact. Use Math.PI.",
  );
}
