//!common
const R = lab.integer(1, 9);
const PHI = lab.integer(0, 359);

function coordinates(point: Point) {
  return (String(point).match(/-?\d+(\.\d+)?(e[-+]\d+)?/g) ?? []).map(Number);
}

function isNear(point: Point, [r, phi]: number[]) {
  const [itsR, itsPhi] = coordinates(point);
  const turns = (itsPhi - phi) / 360;
  return Math.abs(itsR - r) < 0.06 && (r === 0 || Math.abs(turns - Math.round(turns)) < 0.6 / 360);
}

function vectorSum(a: number[], b: number[]) {
  const degree = Math.PI / 180;
  const [x, y] = [Math.cos, Math.sin].map((f) => a[0] * f(a[1] * degree) + b[0] * f(b[1] * degree));
  const exact = [Math.hypot(x, y), (Math.atan2(y, x) / degree + 360) % 360];
  return exact.map((each) => Number(each.toFixed(3)));
}

//!id printing
//!name.ru Точка печатается как (r = 1, φ = 10)
//!name.en A point prints as (r = 1, φ = 10)
//!hint.ru toString возвращает строку с расстоянием и углом в градусах. По ней проверяются и суммы.
//!hint.en toString returns a string with the distance, and the angle in degrees. Sums are checked through it too.
//!points 2
//!requires Point
// check
lab.law({ r: lab.choice(1, 2, 2.5, 10), phi: lab.integer(10, 359) }, ({ r, phi }) => {
  const point = new Point(r, phi);
  const hasForm = /^\(r=[\d.]+,[φϕ]=-?[\d.]+°?\)$/.test(String(point).replaceAll(" ", ""));
  if (!hasForm || !isNear(point, [r, phi])) assertEqual(String(point), `(r = ${r}, φ = ${phi})`);
});

//!id sum
//!name.ru Точки складываются как векторы
//!name.en Points add as vectors
//!hint.ru Сложите x и y и верните новую Point. cos и sin ждут радианы, а угол результата нужно перевести обратно в градусы.
//!hint.en Add the x and the y, and return a new Point. cos and sin take radians, and the result's angle must go back into degrees.
//!points 2
//!requires Point: toString
// check
lab.law(
  { a: lab.tupleOf(R, lab.integer(0, 80)), b: lab.tupleOf(R, lab.choice(90, 60, 15)) },
  ({ a, b }) => {
    const total = new Point(...a).add(new Point(...b));
    assert(total instanceof Point);
    if (!isNear(total, vectorSum(a, b))) assertEqual(coordinates(total), vectorSum(a, b));
  },
);

//!id quadrants
//!name.ru Сумма верна в любой четверти, на осях и в полюсе
//!name.en A sum is right in every quadrant, on the axes and at the pole
//!hint.ru atan, asin и acos знают только половину плоскости. Угол по x и y находит Math.atan2(y, x).
//!hint.en atan, asin and acos know only half the plane. Math.atan2(y, x) finds the angle from x and y.
//!points 2
//!requires Point: toString
// check
const PLACE = lab.tupleOf(lab.integer(0, 3), lab.choice(0, 90, 180, 270, 40, 125, 200, -50, 700));
lab.law({ a: PLACE, b: PLACE }, ({ a, b }) => {
  const total = new Point(...a).add(new Point(...b));
  if (!isNear(total, vectorSum(a, b))) assertEqual(coordinates(total), vectorSum(a, b));
});

//!id operands
//!name.ru add не меняет слагаемые
//!name.en add leaves its operands alone
//!hint.ru Не присваивайте ничего полям this и other: верните новую Point.
//!hint.en Assign nothing to the fields of this or other: return a new Point.
//!requires Point: toString
// check
const [left, right] = [new Point(3, 10), new Point(4, 70)];
const before = `${left} ${right}`;
left.add(right);
assertEqual(`${left} ${right}`, before);

//!id turns
//!name.ru Полный оборот даёт ту же точку
//!name.en A full turn gives the same point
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
//!name.ru Разные точки не равны
//!name.en Different points are not equal
//!hint.ru У равных точек совпадают и расстояние, и направление.
//!hint.en Equal points have both the same distance and the same direction.
//!requires Point
// check
lab.law({ r: R, phi: lab.integer(10, 80) }, ({ r, phi }) => {
  const point = new Point(r, phi);
  assertEqual(point.equals(new Point(r + 0.25, phi)), false);
  for (const angle of [phi + 5, phi + 180, -phi, 180 - phi]) {
    assertEqual(point.equals(new Point(r, angle)), false);
  }
});
assertEqual(new Point(0, 30).equals(new Point(1, 30)), false);
assertEqual(new Point(1, 30).equals(new Point(0, 30)), false);

//!id pole
//!name.ru В полюсе угол не важен
//!name.en At the pole the angle does not matter
//!hint.ru При r = 0 любой угол задаёт одну и ту же точку плоскости.
//!hint.en With r = 0, every angle gives the same point of the plane.
//!requires Point
// check
lab.law({ a: PHI, b: PHI }, ({ a, b }) => {
  assertEqual(new Point(0, a).equals(new Point(0, b)), true);
});

//!id tolerance
//!name.ru Равенство выдерживает погрешность вычислений
//!name.en Equality survives rounding errors
//!hint.ru После sin и cos вместо 1 выходит 0.9999999999999999. Сравнивайте с допуском, а не через ===, и не округляйте π.
//!hint.en After sin and cos, 1 comes out as 0.9999999999999999. Compare with a tolerance, not with ===, and do not round π.
//!requires Point
// check
lab.law({ r: R, phi: lab.integer(1, 89) }, ({ r, phi }) => {
  const total = new Point(r, phi - 60).add(new Point(r, phi + 60));
  // equals may allow for an error, and add may have rounded by more than that.
  const hasTolerance = new Point(r, phi).equals(new Point(r + 1e-12, phi + 1e-12)) === true;
  if (!hasTolerance || !isNear(total, [r, phi])) assertEqual(total.equals(new Point(r, phi)), true);
});
// Rounding leaves opposite points to cancel out, and a rough π does not.
const leftover = new Point(100, 0).add(new Point(100, 180));
if (!isNear(leftover, [0, 0])) {
  const advice = lab.say(
    `Сумма точек (100, 0) и (100, 180) — ${leftover}, а не полюс. Похоже, π взято как 3.14: возьмите Math.PI.`,
    `The sum of (100, 0) and (100, 180) is ${leftover}, not the pole. It seems that π is taken as 3.14: use Math.PI.`,
  );
  assertEqual(new Point(1, 0).add(new Point(1, 120)).equals(new Point(1, 60)), true, advice);
  lab.note(advice);
}
