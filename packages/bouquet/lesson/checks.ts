//!common
const KINDS = ["Роза", "Тюльпан", "Гвоздика", "Ирис", "Пион"];
const VIOLET = "фиолетовый";

type Draw = (bound: number) => number;
type Stem = { color: string; isOpen: boolean; price: number };
type Stock = { kind: string; stems: Stem[] }[];

/** Flowers whose prices all differ. */
function some(pick: Draw, count: number, isOpen: boolean, least = 100, color = VIOLET): Stem[] {
  const price = (at: number) => least - 10 + 50 * at + 10 * pick(5);
  return Array.from({ length: count }, (_, at) => ({ color, isOpen, price: price(at) }));
}

function seven(pick: Draw, least = 100): Stem[] {
  // A bouquet with only five unopened flowers has a check of its own.
  const opened = pick(2);
  return [...some(pick, 7 - opened, false, least), ...some(pick, opened, true, least)];
}

function shuffled<T>(pick: Draw, items: T[]): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(pick(rest.length), 1));
}

const sum = (prices: number[]) => prices.reduce((a, b) => a + b, 0);

function violetPrices(stems: Stem[], isOpen: boolean): number[] {
  const found = stems.filter((each) => each.color === VIOLET && each.isOpen === isOpen);
  return found.map(({ price }) => price).sort((a, b) => b - a);
}

/** The prices in the dearest bouquet of one kind, if there is one. */
function dearest(stems: Stem[]): number[] {
  const buds = violetPrices(stems, false);
  const rest = [...buds.slice(5), ...violetPrices(stems, true)].sort((a, b) => b - a);
  const prices = [...buds.slice(0, 5), ...rest.slice(0, 2)];
  return prices.length === 7 ? prices : [];
}

function runOn(stock: Stock): Run {
  const entries = stock.flatMap(({ kind, stems }) =>
    stems.map(
      ({ color, isOpen, price }) =>
        `Цветок:\n    название: ${kind}\n    цвет: ${color}\n    распустился: ${isOpen ? "да" : "нет"}\n    цена: ${price}\n\n`,
    ),
  );
  return lab.run({ files: { "flowers.txt": entries.join("") } });
}

function describe({ kind, stems }: Stock[number]): string {
  const buds = violetPrices(stems, false).length;
  const violet = buds + violetPrices(stems, true).length;
  return lab.say(
    `${kind}: фиолетовых ${violet}, из них нераспустившихся ${buds}.`,
    `${kind}: ${violet} violet, ${buds} of them unopened.`,
  );
}

/** `kinds` generates a list of flowers for each kind. */
function hold(kinds: Generate<Stem[][]>): void {
  const words = ["стоимост", "итог", "сумм", "total", "cost"];
  const price = lab.figure("Цена букета", "The bouquet's price", { words, signed: true });
  const odd = lab.figure("Букет не собрать. Нечётное число цветов", "No bouquet. The odd number", {
    words: ["нечёт", "odd"],
    signed: true,
  });
  const shop: Generate<Stock> = (pick) => {
    const mixed = shuffled(pick, kinds(pick)).map((stems) => shuffled(pick, stems));
    const names = shuffled(pick, KINDS);
    return mixed.map((stems, at) => ({ kind: names[at], stems }));
  };
  const law = ({ stock }: { stock: Stock }) => {
    const why = stock.map(describe);
    const [best] = stock.map(({ stems }) => dearest(stems)).sort((a, b) => sum(b) - sum(a));
    if (best.length > 0) {
      why.push(lab.say("Букет: ", "The bouquet: ") + best.join(" + "));
      price.expect(runOn(stock), sum(best), why.join("\n"));
    } else {
      const most = Math.max(...stock.map(({ stems }) => violetPrices(stems, false).length));
      odd.expect(runOn(stock), most - 1 + (most % 2), why.join("\n"));
    }
  };
  lab.law({ stock: shop }, law, 16);
  price.settle();
  odd.settle();
}

//!id price
//!hint.ru Годятся только фиолетовые цветы, и у каждого своя цена. Два из семи могут быть распустившимися; «распустился: нет» — это бутон.
//!hint.en Only violet flowers will do, and each has its own price. Two of the seven may be open; "распустился: нет" is an unopened one.
// check
hold((pick) => [[...seven(pick), ...some(pick, pick(3), false, 600, "белый")]]);

//!id dearest
//!hint.ru Когда цветов больше семи, берут самые дорогие. Нераспустившихся может быть и шесть, и семь.
//!hint.en Of more than seven flowers, take the dearest. Six or all seven may be unopened.
// check
hold((pick) => [
  [...some(pick, 8 + pick(2), false), ...some(pick, pick(3), true, 50 + 500 * pick(2))],
]);

//!id unopened
//!hint.ru Сначала возьмите пять самых дорогих нераспустившихся и только потом два самых дорогих из оставшихся.
//!hint.en Take the five dearest unopened flowers first, and only then the two dearest of the rest.
// check
hold((pick) => [[...some(pick, 5 + pick(2), false), ...some(pick, 3 + pick(2), true, 600)]]);

//!id kinds
//!hint.ru Виды не смешивают. Сравните букеты всех видов, где есть семь фиолетовых цветов и пять из них не распустились.
//!hint.en Kinds are not mixed. Compare the bouquets of all kinds that have seven violet flowers, five of them unopened.
// check
// A bouquet among cheaper ones, and among dearer flowers that fall just short of one.
hold((pick) => {
  const cheap = () => [...seven(pick, 50), ...some(pick, pick(2), false, 50)];
  const cheaper = Array.from({ length: pick(3) }, cheap);
  const tooFew = some(pick, 6 * pick(2), false, 600);
  const tooOpen = pick(2) ? [...some(pick, 4, false, 600), ...some(pick, 3, true, 600)] : [];
  return [seven(pick, 250), ...cheaper, tooFew, tooOpen].filter((kind) => kind.length > 0);
});

//!id none
//!hint.ru Считайте нераспустившиеся фиолетовые цветы каждого вида отдельно. Ответ нечётный: из четырёх цветов можно предложить три.
//!hint.en Count each kind's unopened violet flowers separately. The answer is odd: of four flowers, three can be offered.
// check
// Beside an even count stands the odd one below it, so rounding down and skipping agree.
hold((pick) => {
  const odd = lab.choice(3, 1, 5)(pick);
  const counts = [odd, ...(pick(2) ? [odd + 1] : []), ...(pick(2) ? [1 + pick(odd)] : [])];
  return counts.map((buds) => [
    ...some(pick, buds, false),
    ...some(pick, pick(buds < 5 ? 5 : 7 - buds), true),
    ...some(pick, pick(3), false, 100, "жёлтый"),
  ]);
});

//!id classes
//!hint.ru add и multiply необязательны. Но если они есть, то возвращают букет, а он печатается как ⚘ по числу цветов.
//!hint.en add and multiply are optional. But if they are there, they return a bouquet, which prints as one ⚘ for each flower.
// check
if (Object.keys(lab.classes).length === 0) {
  lab.fail(
    "В программе нет ни одного класса. Опишите цветок и букет классами; имена любые.",
    "The program has no class. Make one for a flower and one for a bouquet, under any names.",
  );
}

type Operand = { add?(other: unknown): Operand | undefined; multiply?(times: number): unknown };

/** A bouquet that prints in words of its own cannot be counted. */
function requireSize(call: string, bouquet: unknown, size: number): void {
  const text = String(bouquet).trim();
  const isDrawn = text.includes("⚘") || (new Set(text).size <= 1 && !/\d/.test(text));
  if (text === "undefined" || (isDrawn && (text.match(/⚘/g) ?? [...text]).length !== size)) {
    lab.fail(
      `${call} печатается как «${text}», а нужно ${"⚘".repeat(size)}.`,
      `${call} prints as "${text}", and it should be ${"⚘".repeat(size)}.`,
    );
  }
}

// Whatever it is called, the flower's class is the one that takes a flower's four properties.
const kinds = Object.keys(lab.classes).map((name) => lab.module[name]);
const kind = kinds.find((each) => typeof each === "function" && each.length === 4);
if (typeof kind === "function") {
  const rose = (): Operand => Reflect.construct(kind, ["Роза", VIOLET, false, 100]);
  if (rose().add) {
    const pair = rose().add?.(rose());
    requireSize("flower1.add(flower2)", pair, 2);
    if (pair?.add) requireSize("flower1.add(flower2).add(flower3)", pair.add(rose()), 3);
  }
  for (const times of rose().multiply ? [3, 5] : []) {
    requireSize(`flower.multiply(${times})`, rose().multiply?.(times), times);
  }
}
