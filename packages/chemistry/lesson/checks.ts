//!common
type Kind = new () => Pick<Acid, "add">;

// A colour may be in English here: the Russian words have one check of their own.
const COLOURS = Object.entries({
  бесцветный: /бе[сз]цвет|прозрач|colou?rless|transparent|clear/,
  малиновый: /малин|crimson|raspberry|magenta/,
  фиолетовый: /фиолет|violet|purple/,
  красный: /кра[сc]н|(?<![a-z])red/,
  синий: /син(ий|яя|его)|blue/,
  оранжевый: /оранжев|orange/,
  розовый: /розов|pink|rose/,
  жёлтый: /ж[её]лт|yellow/,
});

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** From how it prints or else from its fields, if either names just one colour. */
function colourOf(thing: unknown): string | undefined {
  for (const text of [attempt(() => String(thing)), JSON.stringify(thing)]) {
    const words = (text ?? "").toLowerCase().replace(/meth?[yi]l.?orange/g, "");
    const found = COLOURS.filter(([, forms]) => forms.test(words));
    if (found.length === 1) return found[0][0];
  }
  return undefined;
}

const react = (left: Kind, right: Kind) => new left().add(new right());
const listed = (result: unknown) =>
  [result].flat().filter((each): each is object => !!each && !(each instanceof Error));

/** In whichever order works, and in an array or not: both have checks of their own. */
function products(left: Kind, right: Kind): object[] {
  const found = listed(attempt(() => react(left, right)));
  return found.length > 0 ? found : listed(attempt(() => react(right, left)));
}

function gives(left: Kind, right: Kind, ...kinds: Kind[]): boolean {
  const found = products(left, right);
  return found.length === kinds.length && kinds.every((kind, at) => found[at] instanceof kind);
}

function turns(medium: Kind, indicator: Kind, colour: string): boolean {
  return gives(medium, indicator, indicator) && colourOf(products(medium, indicator)[0]) === colour;
}

const indicators = () =>
  [() => Phenolphthalein, () => Litmus, () => MethylOrange].flatMap((kind) => attempt(kind) ?? []);
const codeOf = (left: Kind, right: Kind) => `new ${left.name}().add(new ${right.name}())`;

/** Each reaction that gives anything, in both orders. */
function reactions(): Kind[][] {
  const mixed = [Salt, ...indicators()].flatMap((kind) => [Acid, Base].map((one) => [one, kind]));
  const pairs = [[Acid, Base], ...mixed].filter(([a, b]) => products(a, b).length > 0);
  if (pairs.length === 0) {
    lab.fail(
      "Здесь нечего проверять, пока не идёт ни одна реакция.",
      "There is nothing to check here until one of the reactions works.",
    );
  }
  return pairs.flatMap((pair) => [pair, pair.toReversed()]);
}

//!id printing
//!hint.ru toString возвращает название, а у индикатора — ещё и цвет в скобках.
//!hint.en toString returns the name and, for an indicator, its colour in brackets.
//!requires Acid
//!requires Base
//!requires Salt
//!requires Water
// check
/** An indicator that is not there yet is for its own check to miss. */
function prints(kind: () => Kind, form: string): boolean {
  if (!attempt(kind)) return true;
  return new RegExp(`^${form}$`, "i").test(String(new (kind())()).replaceAll(" ", ""));
}

if (!prints(() => Acid, "Кислота")) assertEqual(String(new Acid()), "Кислота");
if (!prints(() => Base, "Основание")) assertEqual(String(new Base()), "Основание");
if (!prints(() => Salt, "Соль")) assertEqual(String(new Salt()), "Соль");
if (!prints(() => Water, "Вода")) assertEqual(String(new Water()), "Вода");
if (!prints(() => Phenolphthalein, "Фенолфталеин[(][а-яё]+[)]")) {
  assertEqual(String(new Phenolphthalein()), "Фенолфталеин(бесцветный)");
}
if (!prints(() => Litmus, "Лакмус[(][а-яё]+[)]")) {
  assertEqual(String(new Litmus()), "Лакмус(фиолетовый)");
}
if (!prints(() => MethylOrange, "Метилоранж[(][а-яё]+[)]")) {
  assertEqual(String(new MethylOrange()), "Метилоранж(оранжевый)");
}

//!id neutralise
//!hint.ru Верните массив объектов: [new Salt(), new Water()].
//!hint.en Return an array of objects: [new Salt(), new Water()].
//!requires Acid
//!requires Base
//!requires Salt
//!requires Water
// check
if (!gives(Acid, Base, Salt, Water)) {
  assertEqual(new Acid().add(new Base()), [new Salt(), new Water()]);
}

//!id salts
//!hint.ru Верните объекты тех же классов и в том же порядке, что слагаемые.
//!hint.en Return objects of the same classes as the operands, and in the same order.
//!requires Acid
//!requires Base
//!requires Salt
// check
if (!gives(Base, Salt, Base, Salt)) {
  assertEqual(new Base().add(new Salt()), [new Base(), new Salt()]);
}
// The statement shows the order of the products only for the pair above.
if (!gives(Salt, Acid, Salt, Acid) && !gives(Salt, Acid, Acid, Salt)) {
  assertEqual(new Salt().add(new Acid()), [new Salt(), new Acid()]);
}

//!id phenolphthalein
//!hint.ru Сам по себе он бесцветный, в кислоте бесцветный, а в основании малиновый.
//!hint.en By itself it is бесцветный, in an acid бесцветный, and in a base малиновый.
//!requires Acid
//!requires Base
//!requires Phenolphthalein
// check
if (colourOf(new Phenolphthalein()) !== "бесцветный") {
  assertEqual(String(new Phenolphthalein()), "Фенолфталеин(бесцветный)");
}
if (!turns(Acid, Phenolphthalein, "бесцветный")) {
  assertEqual(String(new Acid().add(new Phenolphthalein())), "Фенолфталеин(бесцветный)");
}
if (!turns(Base, Phenolphthalein, "малиновый")) {
  assertEqual(String(new Base().add(new Phenolphthalein())), "Фенолфталеин(малиновый)");
}

//!id litmus
//!hint.ru Сам по себе он фиолетовый, в кислоте красный, а в основании синий.
//!hint.en By itself it is фиолетовый, in an acid красный, and in a base синий.
//!requires Acid
//!requires Base
//!requires Litmus
// check
if (colourOf(new Litmus()) !== "фиолетовый") {
  assertEqual(String(new Litmus()), "Лакмус(фиолетовый)");
}
if (!turns(Acid, Litmus, "красный")) {
  assertEqual(String(new Acid().add(new Litmus())), "Лакмус(красный)");
}
if (!turns(Base, Litmus, "синий")) {
  assertEqual(String(new Base().add(new Litmus())), "Лакмус(синий)");
}

//!id methyl-orange
//!hint.ru Сам по себе он оранжевый, в кислоте розовый, а в основании жёлтый.
//!hint.en By itself it is оранжевый, in an acid розовый, and in a base жёлтый.
//!requires Acid
//!requires Base
//!requires MethylOrange
// check
if (colourOf(new MethylOrange()) !== "оранжевый") {
  assertEqual(String(new MethylOrange()), "Метилоранж(оранжевый)");
}
if (!turns(Acid, MethylOrange, "розовый")) {
  assertEqual(String(new Acid().add(new MethylOrange())), "Метилоранж(розовый)");
}
if (!turns(Base, MethylOrange, "жёлтый")) {
  assertEqual(String(new Base().add(new MethylOrange())), "Метилоранж(жёлтый)");
}

//!id either-order
//!hint.ru a.add(b) и b.add(a) дают одни и те же вещества.
//!hint.en a.add(b) and b.add(a) give the same substances.
//!requires Acid
//!requires Base
//!requires Salt
// check
const outcome = (found: object[]) =>
  String(found.map((each) => `${each.constructor.name} ${colourOf(each)}`).sort());

for (const [left, right] of reactions()) {
  const [found, back] = [listed(attempt(() => react(left, right))), products(right, left)];
  if (outcome(found) === outcome(back)) continue;
  const [one, other] = [found.join(", ") || "∅", back.join(", ")];
  lab.fail(
    `${codeOf(left, right)} даёт ${one}, а в обратном порядке выходит ${other}.`,
    `${codeOf(left, right)} gives ${one}, and the other way round gives ${other}.`,
  );
}

//!id tuple
//!hint.ru Даже один индикатор возвращают в массиве: [x].
//!hint.en Even one indicator is returned in an array: [x].
//!requires Acid
//!requires Base
//!requires Salt
// check
for (const [left, right] of reactions()) {
  const result = attempt(() => react(left, right));
  const isObject = (each: unknown) => typeof each === "object";
  if (listed(result).length === 0 || (Array.isArray(result) && result.every(isObject))) continue;
  lab.fail(
    `${codeOf(left, right)} должно дать массив объектов.`,
    `${codeOf(left, right)} must give an array of objects.`,
  );
}

//!id new
//!hint.ru Не возвращайте this или other и не перекрашивайте их: создайте новые объекты.
//!hint.en Do not return this or other, and do not recolour them: make new objects.
//!requires Acid
//!requires Base
//!requires Salt
// check
for (const [left, right] of reactions()) {
  const [a, b, code] = [new left(), new right(), codeOf(left, right)];
  const before = `${colourOf(a)} ${colourOf(b)}`;
  const found = listed(attempt(() => a.add(b)));
  if (`${colourOf(a)} ${colourOf(b)}` !== before) {
    lab.fail(`${code} перекрашивает само слагаемое.`, `${code} recolours its own operand.`);
  }
  if ([left, right].includes(Salt) && (found.includes(a) || found.includes(b))) {
    lab.fail(
      `${code} возвращает само слагаемое, а нужны новые вещества.`,
      `${code} returns its own operand, and the substances must be new.`,
    );
  }
}

//!id no-reaction
//!hint.ru Если реакции нет, сделайте throw new TypeError(...).
//!hint.en If there is no reaction, throw new TypeError(...).
//!requires Acid
//!requires Base
//!requires Salt
//!requires Water
// check
lab.raises(TypeError, () => new Salt().add(new Salt()));
lab.raises(TypeError, () => new Acid().add(new Water()));

// With no reactions at all, every pair would throw it.
reactions();
const shelf: Kind[] = [Acid, Base, Salt, Water, ...indicators()];
for (const [left, right] of shelf.flatMap((a) => shelf.map((b) => [a, b]))) {
  const has = (kind: Kind) => left === kind || right === kind;
  if (left !== right && (has(Acid) || has(Base)) && !has(Water)) continue;
  let result: unknown;
  try {
    result = react(left, right);
  } catch (error) {
    if (error instanceof TypeError) continue;
    result = error;
  }
  lab.fail(
    `${codeOf(left, right)} должно бросить TypeError, а даёт ${result}.`,
    `${codeOf(left, right)} must throw TypeError, but gives ${result}.`,
  );
}
