import fc from "fast-check";
import { expect, test } from "vitest";
import { Flower, Order } from "./index.ts";

const VIOLET = "фиолетовый";
const some = (count, isOpen, price, name = "Ирис", color = VIOLET) =>
  new Flower(name, color, isOpen, price).multiply(count).flowers;
const fill = (...stock) => new Order().fill(stock.flat());

test("at most two flowers are open, however dear the open ones are", () => {
  expect(fill(some(7, false, 10), some(3, true, 100)).bouquet.price.toNumber()).toBe(250);
});

test("all seven are unopened where those are the dearest", () => {
  expect(fill(some(7, false, 10), some(3, true, 1)).bouquet.price.toNumber()).toBe(70);
});

test.each([
  [0, 0],
  [1, 1],
  [4, 3],
  [5, 5],
  [6, 5],
])("with no bouquet possible, %i unopened flowers give %i", (unopened, oddUnopened) => {
  expect(fill(some(unopened, false, 10))).toEqual({ possible: false, oddUnopened });
});

test("a shade of violet is another colour, and letter case makes no other kind", () => {
  expect(fill(some(7, false, 1, "Ирис", "светло-фиолетовый")).possible).toBe(false);
  const stock = [some(4, false, 1, "Василёк"), some(3, false, 1, "ВАСИЛЕК", "Фиолетовый")];
  expect(fill(...stock)).toMatchObject({ possible: true, kind: "Василёк" });
});

test("of two kinds at one price, the first is chosen", () => {
  expect(fill(some(7, false, 1, "Пион"), some(7, false, 1, "Астра")).kind).toBe("Пион");
});

test("the minimum never passes the size", () => {
  expect(new Order({ size: 3 }).minUnopened).toBe(3);
  expect(() => new Order({ size: 3, minUnopened: 4 })).toThrow(/^minUnopened/);
  expect(() => new Order({ size: 0 })).toThrow(/^size/);
});

test("the answer is that of trying every set of flowers", () => {
  const flower = fc
    .tuple(
      fc.constantFrom("Ирис", "Ирис", "Пион"),
      fc.constantFrom(VIOLET, VIOLET, VIOLET, "белый"),
      fc.boolean(),
      fc.nat(20),
    )
    .map((fields) => new Flower(...fields));
  const stocks = fc.array(flower, { maxLength: 11, size: "max" });
  const law = (stock, size, minimum) => {
    const minUnopened = minimum % (size + 1);
    const sets = stock
      .reduce((all, next) => all.flatMap((set) => [set, [...set, next]]), [[]])
      .filter((set) => set.every(({ name, color }) => name === set[0].name && color === VIOLET));
    const unopened = (set) => set.filter(({ isOpen }) => !isOpen).length;
    const priceOf = (set) => set.reduce((sum, { price }) => sum + price, 0);
    const fits = sets.filter((set) => set.length === size && unopened(set) >= minUnopened);
    const outcome = new Order({ size, minUnopened }).fill(stock);
    expect(outcome.possible).toBe(fits.length > 0);
    if (outcome.possible) {
      const { flowers, price } = outcome.bouquet;
      expect(price.toNumber()).toBe(Math.max(...fits.map(priceOf)));
      expect(flowers).toHaveLength(size);
      expect(fits.some((set) => set.every((member) => flowers.includes(member)))).toBe(true);
    } else {
      expect(outcome.oddUnopened).toBe(Math.max(0, ...sets.map(unopened).filter((n) => n % 2)));
    }
  };
  fc.assert(fc.property(stocks, fc.integer({ min: 1, max: 7 }), fc.nat(7), law), { numRuns: 300 });
});
