//!common
const [EGG, SUGAR, FLOUR, APPLE] = [
  "яйцо",
  "сахарный песок",
  "мука пшеничная",
  "яблоко (Антоновка)",
];
const [STARCH, BUTTER] = ["крахмал картофельный", "масло сливочное"];

type Draw = (bound: number) => number;
type Needs = Record<string, number>;
type Shelf = { pack: number; price: number; stock: number };
type Store = { name: string; distance: number; offers: Record<string, Shelf> };
type Case = { needs: Needs; shops: Store[] };

const counted = (count: number) => `${count} ${count < 5 ? "штуки" : "штук"}`;

/** Only the pieces vary. Any sensible weight for the spoons and glasses fits in one pack. */
const recipeFor = (needs: Needs) => `Пирог яблочный

Состав:
    яйцо - ${counted(needs[EGG])}
    сахарный песок - 1 столовая ложка
    мука пшеничная - 2/3 стакана
    крахмал картофельный - 1/3 стакана
    масло сливочное - 1/2 столовые ложки (на смазку формы)
    яблоко (Антоновка) - ${counted(needs[APPLE])}

Приготовление:
    1. Нарезать яблоки дольками.
    2. Взбить яйца с сахаром.
    3. Всыпать муку и крахмал, размешать.
    4. Выложить дольки в форму и залить тестом.
    5. Печь, пока пирог не зарумянится (~180 гр.).
`;

/** Shops that have everything, nearest first. A total ends in its shop's number. */
function town(pick: Draw, count: number): Store[] {
  return [200, 600, 1000, 1500].slice(0, count).map((distance, at) => ({
    name: `Магазин${at + 1}`,
    distance: distance + 50 * pick(3),
    offers: {
      [EGG]: { pack: 10, price: 100 + 10 * pick(4), stock: 50 },
      [SUGAR]: { pack: 1, price: 111 + 10 * pick(4) + at, stock: 80 },
      [FLOUR]: { pack: 1 + pick(2), price: 200 + 10 * pick(20), stock: 70 },
      [STARCH]: { pack: 0.2, price: 90, stock: 150 },
      [BUTTER]: { pack: lab.choice(0.2, 0.25)(pick), price: 280 + 10 * pick(8), stock: 160 },
      [APPLE]: { pack: 1, price: 20 + 10 * pick(3), stock: 60 },
    },
  }));
}

function pieces(pick: Draw, mostEggs = 9): Needs {
  return { [EGG]: 2 + pick(mostEggs - 1), [APPLE]: 3 + pick(6) };
}

function packs(needs: Needs, product: string, { pack }: Shelf): number {
  return product in needs ? Math.ceil(needs[product] / pack) : 1;
}

/** The shop's receipt and its total, or what it lacks. */
function visit(needs: Needs, { offers }: Store): { words: string; bill?: number } {
  const lines: string[] = [];
  let bill = 0;
  for (const product of [EGG, SUGAR, FLOUR, STARCH, BUTTER, APPLE]) {
    const offer = offers[product];
    if (!offer) return { words: lab.say(`нет в продаже: ${product}`, `does not sell ${product}`) };
    const count = packs(needs, product, offer);
    if (count > offer.stock) {
      const words = lab.say(
        `${product}: нужно упаковок ${count}, в наличии ${offer.stock}`,
        `${product}: packs needed ${count}, in stock ${offer.stock}`,
      );
      return { words };
    }
    lines.push(`${product} ${count} × ${offer.price}`);
    bill += count * offer.price;
  }
  return { words: lines.join(", "), bill };
}

function entry({ name, distance, offers }: Store): string {
  const products = Object.entries(offers).map(
    ([product, { pack, price, stock }]) => `        ${product}:
            единица: ${/^(яйцо|яблоко)/.test(product) ? "штука" : "кг"}
            упаковка: ${pack}
            цена: ${price}
            наличие: ${stock}
`,
  );
  return `${name}:\n    расстояние: ${distance} м\n    продукты:\n${products.join("")}`;
}

/** The total tells the shop, so only one check asks for its name. */
function hold(generator: Generate<Case>, { isNamed = false } = {}): void {
  const total = lab.figure("Сумма покупки", "The total", {
    words: ["итог", "сумм", "общ", "total"],
    signed: true,
  });
  const number = lab.figure("Номер в названии магазина", "The number in the shop's name");
  const law = ({ given: { needs, shops } }: { given: Case }) => {
    const visits = shops
      .toSorted((a, b) => a.distance - b.distance)
      .map((shop) => ({ ...shop, ...visit(needs, shop) }));
    const [{ name, bill = 0 }, ...farther] = visits.filter((each) => each.bill);
    for (const each of farther) {
      each.words = lab.say("всё есть, но он дальше", "has it all, but is farther");
    }
    const why = visits
      .map((each) => `${each.name} (${each.distance} ${lab.say("м", "m")}) — ${each.words}`)
      .join("\n");
    const files = { "recipe.txt": recipeFor(needs), "shops.txt": shops.map(entry).join("\n\n") };
    const run = lab.run({ files });
    total.expect(run, bill, why);
    if (isNamed) number.expect(run, Number(name.at(-1)), why);
    const isBill = (figure: number) => visits.some((each) => each.bill === figure);
    const printed = lab.figures(run.output).filter(isBill);
    if (printed.includes(bill) && printed.at(-1) !== bill) {
      lab.fail(
        `Верный ответ — ${name}, ${bill}. Но после него напечатана сумма другого магазина.`,
        `The right answer is ${name}, ${bill}. But another shop's total is printed after it.`,
      );
    }
  };
  lab.law({ given: generator }, law, 12);
  total.settle();
  number.settle();
}

//!id total
//!hint.ru Цена дана за упаковку, и упаковку покупают целиком. На ложку или стакан хватает одной, а яблоки продают поштучно.
//!hint.en A price is for a pack, and a pack is bought whole. One is enough for a spoon or a glass, and apples are sold singly.
// check
hold((pick) => ({ needs: pieces(pick), shops: town(pick, 1) }));

//!id packs
//!hint.ru Число упаковок округляют вверх: по десять в упаковке 11 яиц — это две упаковки, а 10 — одна.
//!hint.en Round the number of packs up: at ten to a pack, 11 eggs are two packs, and 10 are one.
// check
hold((pick) => ({
  needs: { ...pieces(pick), [EGG]: lab.choice(11, 10, 14, 20, 17)(pick) },
  shops: town(pick, 1),
}));

//!id kopecks
//!hint.ru Цена бывает дробной: не читайте её как целое число.
//!hint.en A price may have a decimal part: do not read it as a whole number.
// check
// The total stays whole, so it may be printed without kopecks.
hold((pick) => {
  const [shop] = town(pick, 1);
  shop.offers[SUGAR].price += 0.5;
  shop.offers[FLOUR].price -= 0.5;
  return { needs: pieces(pick), shops: [shop] };
});

//!id stock
//!hint.ru «Наличие» — это число упаковок. Магазин годится, если каждый продукт в нём есть и упаковок не меньше, чем нужно.
//!hint.en "наличие" is a number of packs. A shop will do if it sells every product, and has at least as many packs as are needed.
// check
// The last shop has just enough, and each one before it is a pack short or lacks a product.
hold((pick) => {
  const [needs, shops] = [pieces(pick, 20), town(pick, 2 + pick(2))];
  for (const { offers } of shops.slice(0, -1)) {
    const product = lab.choice(APPLE, EGG, SUGAR, BUTTER)(pick);
    offers[product].stock = packs(needs, product, offers[product]) - 1;
    if (product === BUTTER) delete offers[product];
  }
  const { offers } = shops[shops.length - 1];
  for (const product of [EGG, APPLE])
    offers[product].stock = packs(needs, product, offers[product]);
  return { needs, shops };
});

//!id variety
//!hint.ru В рецепте назван сорт, и яблоки другого сорта его не заменят.
//!hint.en The recipe names a variety, and apples of another will not do.
// check
hold((pick) => {
  const shops = town(pick, 2 + pick(2));
  for (const shop of shops) {
    if (shop !== shops.at(-1)) delete shop.offers[APPLE];
    shop.offers["яблоко (Гала)"] = { pack: 1, price: lab.choice(10, 50)(pick), stock: 75 };
  }
  return { needs: pieces(pick), shops };
});

//!id nearest
//!hint.ru Нужен ближайший подходящий магазин, а не самый дешёвый и не первый в файле; на нём поиск кончается. Расстояния сравнивайте как числа.
//!hint.en Take the nearest shop that will do, not the cheapest or the first in the file, and stop there. Compare distances as numbers.
// check
const scattered: Generate<Case> = (pick) => {
  const shops = town(pick, 2 + pick(3));
  const distances = shops.map(({ distance }) => distance);
  for (const shop of shops) [shop.distance] = distances.splice(pick(distances.length), 1);
  // The nearest is neither the cheapest nor, among several, the dearest.
  for (const [at, shop] of shops.toSorted((a, b) => a.distance - b.distance).entries()) {
    shop.offers[BUTTER].price += [600, 0, 1200, 0][at];
  }
  return { needs: pieces(pick), shops };
};
hold(scattered, { isNamed: true });

//!id classes
// check
const declared = Object.keys(lab.classes).length;
if (declared < 2) {
  lab.fail(
    `Нужны хотя бы два класса с любыми именами: рецепт и магазин. Сейчас их ${declared}.`,
    `Two classes are needed, under any names: a recipe and a shop. The program has ${declared}.`,
  );
}
