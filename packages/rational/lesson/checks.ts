//!common
type Operation = "add" | "subtract" | "multiply" | "divide";

const ON_HALF_AND_THREE_FIFTHS = { add: 1.1, subtract: -0.1, multiply: 0.3, divide: 5 / 6 };

const isClose = (a: number, b: number) => Math.abs(a - b) < 1e-9;

function holds(claim: () => boolean): boolean {
  try {
    return claim();
  } catch {
    return false;
  }
}

function printed(fraction: Rational): number {
  const [top, bottom = 1] = String(fraction).replace(/[()]/g, "").split("/").map(Number);
  return top / bottom;
}

/** Read in the first way that works on a known fraction: each way has its own check. */
function isWorth(fraction: Rational, value: number): boolean {
  const ways = [printed, (each: Rational) => each.toNumber()];
  const read = ways.find((way) => holds(() => isClose(way(new Rational(-7, 3)), -7 / 3)));
  return isClose(read ? read(fraction) : fraction.numerator / fraction.denominator, value);
}

function works(operation: Operation): boolean {
  const result = () => new Rational(1, 2)[operation](new Rational(3, 5));
  return holds(() => isWorth(result(), ON_HALF_AND_THREE_FIFTHS[operation]));
}

function requireAnOperation(): void {
  if (works("add") || works("subtract") || works("multiply") || works("divide")) return;
  lab.fail(
    "Здесь нечего проверять, пока не работает ни одно действие.",
    "There is nothing to check here until one of the operations works.",
  );
}

const TOP = lab.choice(1, -1, 2, -2, 7, -10, 11);

/** In lowest terms, as the statement prints it. */
function written(top: number, bottom: number): string {
  let [common, rest] = [Math.abs(top), Math.abs(bottom)];
  while (rest) [common, rest] = [rest, common % rest];
  return `${(top / common) * Math.sign(bottom)}/${Math.abs(bottom) / common}`.replace(/\/1$/, "");
}

/** a/b and c/d, which never cancel out, since zero has its own check; and the answer for them. */
function examples(answer: (...parts: number[]) => string, tops = [3, -3, 9, -9, 13]) {
  const bottoms = [lab.choice(2, 1, 3, 4, 5, 6, 12), lab.choice(5, 1, 4, 10)];
  const parts = lab.tupleOf(TOP, bottoms[0], lab.choice(...tops), bottoms[1]);
  return (pick: (bound: number) => number) => {
    const [a, b, c, d] = parts(pick);
    return [a, b, c, d, answer(a, b, c, d)] as const;
  };
}

//!id printing
//!hint.ru toString возвращает числитель и знаменатель через «/».
//!hint.en toString returns the numerator and the denominator with "/" between them.
//!requires Rational
// check
function isWrittenAs(fraction: Rational, value: number): boolean {
  const text = String(fraction).replace(/[\s()]/g, "");
  return /^-?\d+(\/[1-9]\d*)?$/.test(text) && isClose(printed(fraction), value);
}

lab.law({ example: examples(written) }, ({ example }) => {
  const [a, b, , , text] = example;
  if (!isWrittenAs(new Rational(a, b), a / b)) assertEqual(String(new Rational(a, b)), text);
});

//!id float
//!hint.ru Разделите числитель на знаменатель, ничего не округляя.
//!hint.en Divide the numerator by the denominator, and round nothing.
//!requires Rational
// check
assertEqual(new Rational(1, 8).toNumber(), 0.125);
lab.law({ a: TOP, b: lab.integer(1, 12) }, ({ a, b }) => {
  if (!isClose(new Rational(a, b).toNumber(), a / b)) {
    assertEqual(new Rational(a, b).toNumber(), a / b);
  }
});

//!id add
//!hint.ru add возвращает новый Rational: a/b + c/d = (ad + cb)/(bd).
//!hint.en add returns a new Rational: a/b + c/d = (ad + cb)/(bd).
//!requires Rational
// check
lab.law({ example: examples((a, b, c, d) => written(a * d + c * b, b * d)) }, ({ example }) => {
  const [a, b, c, d, answer] = example;
  const result = new Rational(a, b).add(new Rational(c, d));
  assert(result instanceof Rational);
  if (!isWorth(result, a / b + c / d)) {
    assertEqual(String(new Rational(a, b).add(new Rational(c, d))), answer);
  }
});

//!id subtract
//!hint.ru subtract возвращает новый Rational: a/b - c/d = (ad - cb)/(bd).
//!hint.en subtract returns a new Rational: a/b - c/d = (ad - cb)/(bd).
//!requires Rational
// check
lab.law({ example: examples((a, b, c, d) => written(a * d - c * b, b * d)) }, ({ example }) => {
  const [a, b, c, d, answer] = example;
  const result = new Rational(a, b).subtract(new Rational(c, d));
  assert(result instanceof Rational);
  if (!isWorth(result, a / b - c / d)) {
    assertEqual(String(new Rational(a, b).subtract(new Rational(c, d))), answer);
  }
});

//!id multiply
//!hint.ru multiply возвращает новый Rational: a/b · c/d = (ac)/(bd).
//!hint.en multiply returns a new Rational: a/b · c/d = (ac)/(bd).
//!requires Rational
// check
lab.law({ example: examples((a, b, c, d) => written(a * c, b * d)) }, ({ example }) => {
  const [a, b, c, d, answer] = example;
  const result = new Rational(a, b).multiply(new Rational(c, d));
  assert(result instanceof Rational);
  if (!isWorth(result, (a * c) / (b * d))) {
    assertEqual(String(new Rational(a, b).multiply(new Rational(c, d))), answer);
  }
});
if (holds(() => String(new Rational(2, 3).multiply(new Rational(3, 4))) === "6/12")) {
  lab.note(
    "2/3 · 3/4 печатается как 6/12. Это верно, но дробь можно сократить.",
    "2/3 · 3/4 prints as 6/12. That is right, but it could be reduced.",
  );
}

//!id divide
//!hint.ru divide возвращает новый Rational: a/b : c/d = (ad)/(bc).
//!hint.en divide returns a new Rational: a/b ÷ c/d = (ad)/(bc).
//!requires Rational
// check
lab.law({ example: examples((a, b, c, d) => written(a * d, b * c), [3, 9, 13]) }, ({ example }) => {
  const [a, b, c, d, answer] = example;
  const result = new Rational(a, b).divide(new Rational(c, d));
  assert(result instanceof Rational);
  if (!isWorth(result, (a * d) / (b * c))) {
    assertEqual(String(new Rational(a, b).divide(new Rational(c, d))), answer);
  }
});

//!id form
//!hint.ru Если знаменатель вышел отрицательным, смените знак у обеих частей. НОД берите по модулю.
//!hint.en If the denominator comes out negative, change the sign of both parts. Keep the gcd positive.
//!requires Rational
// check
const hasMinusBelow = (fraction: Rational) => holds(() => /\/\W*-/.test(String(fraction)));

requireAnOperation();
lab.law({ example: examples((a, b, c, d) => written(a * d, b * c), [-3, -9]) }, ({ example }) => {
  const [a, b, c, d, answer] = example;
  const [x, y] = [new Rational(a, b), new Rational(c, d)];
  if (works("divide") && (hasMinusBelow(x.divide(y)) || !isWorth(x.divide(y), (a * d) / (b * c)))) {
    assertEqual(String(new Rational(a, b).divide(new Rational(c, d))), answer);
  }
});
if (works("subtract") && hasMinusBelow(new Rational(1, 6).subtract(new Rational(1, 2)))) {
  assertEqual(String(new Rational(1, 6).subtract(new Rational(1, 2))), "-1/3");
}

//!id operands
//!hint.ru Не присваивайте ничего полям this и other: верните новый Rational.
//!hint.en Assign nothing to the fields of this or other: return a new Rational.
//!requires Rational
// check
function changesOperands(operation: Operation): boolean {
  const [left, right] = [new Rational(1, 2), new Rational(3, 5)];
  holds(() => Boolean(left[operation](right)));
  return !isWorth(left, 1 / 2) || !isWorth(right, 3 / 5);
}

requireAnOperation();
const [x, y] = [new Rational(1, 2), new Rational(3, 5)];
if (changesOperands("add")) {
  x.add(y);
  assertEqual([String(x), String(y)], ["1/2", "3/5"]);
}
if (changesOperands("subtract")) {
  x.subtract(y);
  assertEqual([String(x), String(y)], ["1/2", "3/5"]);
}
if (changesOperands("multiply")) {
  x.multiply(y);
  assertEqual([String(x), String(y)], ["1/2", "3/5"]);
}
if (changesOperands("divide")) {
  x.divide(y);
  assertEqual([String(x), String(y)], ["1/2", "3/5"]);
}

//!id zero
//!hint.ru Числитель бывает равен 0, и самодельный НОД на этом часто ломается.
//!hint.en A numerator may be 0, which often breaks a home-made gcd.
//!requires Rational
// check
requireAnOperation();
const [zero, some] = [new Rational(0, 3), new Rational(2, 3)];
if (!isWorth(zero, 0)) assertEqual(String(zero), "0");
if (works("add") && !isWorth(zero.add(some), 2 / 3)) assertEqual(String(zero.add(some)), "2/3");
if (works("multiply") && !isWorth(some.multiply(zero), 0)) {
  assertEqual(String(some.multiply(zero)), "0");
}
if (works("divide") && !isWorth(zero.divide(some), 0)) assertEqual(String(zero.divide(some)), "0");
if (works("subtract") && !isWorth(some.subtract(new Rational(2, 3)), 0)) {
  assertEqual(String(some.subtract(new Rational(2, 3))), "0");
}
