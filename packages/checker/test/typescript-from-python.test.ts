// A checks.py marks a TypeScript program.
import { expect, test } from "vitest";
import { parseChecks } from "../src/index.ts";
import { warm } from "./checking.ts";

const SHOP = `class SoldOut extends Error {}
class Item {
  static made = 0;
  tags: string[] = [];
  constructor(public name: string, public unitPrice: number) { Item.made++; }
  get label() { return this.name + "!"; }
  cost(count: number) { return this.unitPrice * count; }
  total() { return this.cost(2) + " " + this.label; }
  sell() { throw new SoldOut("none left"); }
  toNumber() { return this.unitPrice; }
  toString() { return this.name; }
  *[Symbol.iterator]() { yield* this.tags; }
}
class Gift extends Item { wrap() {} }
const grow = (list) => list.push(list.length);
const weigh = (thing) => thing.ownWeight + thing.addMore(1);
const roll = () => Math.random();
`;

const MEANINGS = {
  classes: `gift = Gift("a", 2)
assert isinstance(gift, Item) and type(gift) is Gift and Item.made == 1
assert (Gift.__bases__, Item.__bases__, Item.__subclasses__()) == ((Item,), (), [Gift])
assert "wrap" in Gift.__dict__ and "cost" not in vars(Gift) and Gift.cost is Item.cost
assert Item.cost(gift, 2) == 4 and hasattr(Gift, "wrap") and not hasattr(Item, "wrap")`,
  objects: `item = Item("a", 2)
item.unit_price = 3
item.tags.append("x")
cost = item.cost
assert (cost(2), item.label, list(item), float(item)) == (6, "a!", ["x"], 3.0)
assert (str(item), repr([item]), bool(item), len({item, item})) == ("a", "[a]", True, 1)
assert lab.state(item) == {"name": "a", "unit_price": 3, "tags[0]": "x", "label": "a!"}
lab.raises(SoldOut, item.sell)`,
  subclasses: `class Sale(Item):
    @property
    def label(self):
        return super().label + "?"
    def cost(self, count):
        return super().cost(count) - 1
assert Sale("a", 3).total() == "5 a!?"`,
  "lists and mocks": `items = [0]
grow(items)
class Box:
    own_weight = 2
    def add_more(self, n):
        return 10 * n
assert (items, weigh(Box())) == ([0, 1], 12)`,
  seeds: `lab.seed(4)
first = roll()
lab.seed(4)
assert roll() == first != roll()`,
};

test.each(Object.entries(MEANINGS))("%s are as Python has them", async (_name, code) => {
  const blocks = parseChecks(`# check\n${code}`, "python", "checks.py");
  const program = { runtime: "typescript", source: SHOP };
  const [first] = (await warm.check(program, { blocks, strict: true })).checks;
  expect([first.message, first.status]).toEqual(["", "passed"]);
});
