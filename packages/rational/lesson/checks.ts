//!common
const TOP = lab.integer(-12, 12);
const BOTTOM = lab.integer(1, 12);
const NOT_ZERO = lab.choice(1, -1, 2, -2, 3, -4, 6, -9, 10);

function reduced(top: number, bottom: number) {
  let [common, rest] = [Math.abs(top), Math.abs(bottom)];
  while (rest) [common, rest] = [rest, common % rest];
  return `${(top / common) * Math.sign(bottom)}/${Math.abs(bottom) / common}`;
}

function value(fraction: Rational) {
  const parts = /^(-?\d+)(?: *\/ *(-?\d+))?$/.exec(String(fraction));
  return parts ? reduced(Number(parts[1]), Number(parts[2] ?? 1)) : String(fraction);
}

//!id printing
//!name.ru Дробь печатается как -1/4
//!name.en A fraction prints as -1/4
//!hint.ru toString возвращает числитель и знаменатель через «/». По нему проверяются и все действия.
//!hint.en toString returns the numerator and the denominator with "/" between them. The arithmetic is checked through it too.
//!requires Rational
// check
lab.law({ a: lab.choice(1, -1, 2, -2, 7, -10), b: lab.choice(11, 13, 27) }, ({ a, b }) => {
  assertEqual(String(new Rational(a, b)), `${a}/${b}`);
});

//!id float
//!name.ru toNumber даёт значение дроби
//!name.en toNumber gives a fraction's value
//!hint.ru Разделите числитель на знаменатель, ничего не округляя.
//!hint.en Divide the numerator by the denominator, and round nothing.
//!requires Rational
// check
lab.law({ a: TOP, b: BOTTOM }, ({ a, b }) => {
  const number = new Rational(a, b).toNumber();
  const isNear = typeof number === "number" && Math.abs(number - a / b) < 1e-9;
  if (!isNear) assertEqual(new Rational(a, b).toNumber(), a / b);
});

//!id add
//!name.ru Сложение
//!name.en Addition
//!hint.ru add возвращает новый Rational: a/b + c/d = (ad + cb)/(bd).
//!hint.en add returns a new Rational: a/b + c/d = (ad + cb)/(bd).
//!requires Rational
// check
lab.law({ a: TOP, b: BOTTOM, c: TOP, d: BOTTOM }, ({ a, b, c, d }) => {
  const result = new Rational(a, b).add(new Rational(c, d));
  assert(result instanceof Rational);
  assertEqual(value(result), reduced(a * d + c * b, b * d));
});

//!id subtract
//!name.ru Вычитание
//!name.en Subtraction
//!hint.ru subtract возвращает новый Rational: a/b - c/d = (ad - cb)/(bd).
//!hint.en subtract returns a new Rational: a/b - c/d = (ad - cb)/(bd).
//!requires Rational
// check
lab.law({ a: TOP, b: BOTTOM, c: TOP, d: BOTTOM }, ({ a, b, c, d }) => {
  const result = new Rational(a, b).subtract(new Rational(c, d));
  assert(result instanceof Rational);
  assertEqual(value(result), reduced(a * d - c * b, b * d));
});

//!id multiply
//!name.ru Умножение
//!name.en Multiplication
//!hint.ru multiply возвращает новый Rational: a/b · c/d = (ac)/(bd).
//!hint.en multiply returns a new Rational: a/b · c/d = (ac)/(bd).
//!requires Rational
// check
lab.law({ a: TOP, b: BOTTOM, c: TOP, d: BOTTOM }, ({ a, b, c, d }) => {
  const result = new Rational(a, b).multiply(new Rational(c, d));
  assert(result instanceof Rational);
  assertEqual(value(result), reduced(a * c, b * d));
});
if (String(new Rational(2, 3).multiply(new Rational(3, 4))) === "6/12") {
  lab.note(
    "2/3 · 3/4 печатается как 6/12. Это верно, но дробь можно сократить.",
    "2/3 · 3/4 prints as 6/12. That is right, but it could be reduced.",
  );
}

//!id divide
//!name.ru Деление
//!name.en Division
//!hint.ru divide возвращает новый Rational: a/b : c/d = (ad)/(bc). Делитель бывает отрицательным.
//!hint.en divide returns a new Rational: a/b ÷ c/d = (ad)/(bc). A divisor may be negative.
//!requires Rational
// check
lab.law({ a: TOP, b: BOTTOM, c: NOT_ZERO, d: BOTTOM }, ({ a, b, c, d }) => {
  const result = new Rational(a, b).divide(new Rational(c, d));
  assert(result instanceof Rational);
  assertEqual(value(result), reduced(a * d, b * c));
});

//!id form
//!name.ru Знаменатель результата положителен
//!name.en A result's denominator is positive
//!hint.ru Если знаменатель вышел отрицательным, смените знак у обеих частей. НОД берите по модулю.
//!hint.en If the denominator comes out negative, change the sign of both parts. Keep the gcd positive.
//!requires Rational
// check
lab.law({ a: NOT_ZERO, b: BOTTOM, c: NOT_ZERO, d: BOTTOM }, ({ a, b, c, d }) => {
  const [x, y] = [new Rational(a, b), new Rational(c, d)];
  for (const result of [x.add(y), x.subtract(y), x.multiply(y), x.divide(y)]) {
    if (/\/ *-/.test(String(result))) assertEqual(String(result), value(result));
  }
});

//!id operands
//!name.ru Действия не меняют исходные дроби
//!name.en Arithmetic leaves its operands alone
//!hint.ru Не присваивайте ничего полям this и other: верните новый Rational.
//!hint.en Assign nothing to the fields of this or other: return a new Rational.
//!requires Rational
// check
lab.law({ a: TOP, b: BOTTOM, c: NOT_ZERO, d: BOTTOM }, ({ a, b, c, d }) => {
  for (const method of ["add", "subtract", "multiply", "divide"] as const) {
    const [x, y] = [new Rational(a, b), new Rational(c, d)];
    const before = [value(x), value(y)];
    x[method](y);
    assertEqual([value(x), value(y)], before);
  }
});
