// A checks.ts runs apart from the program, and must read as if it had been appended to it.
import { expect, test } from "vitest";
import { checking } from "./checking.ts";

const check = checking("typescript");

const SHOP = `class SoldOut extends RangeError {}
class Item {
  static made = 0;
  static of(name: string) { return new this(name, 1); }
  tags: string[] = [];
  constructor(public name: string, public price: number) { Item.made++; }
  get label() { return this.name + "!"; }
  cost(count: number) { return this.price * count; }
  total() { return this.cost(2) + " " + this.label; }
  copy() { return new (this.constructor as any)(this.name, this.price); }
  sell() { throw new SoldOut("none left"); }
  valueOf() { return this.price; }
  toString() { return this.name; }
  *[Symbol.iterator]() { yield* this.tags; }
}
class Gift extends Item {}
let rate = 1;
const same = (value) => value;
const use = (thing, action) => action(thing);
const rated = (sum) => sum * rate;
const grow = (list) => list.push(list.length);
const roll = () => Math.random();
const greet = () => console.log("hi", 1);
const later = async (value) => { await new Promise((go) => setTimeout(go, 50)); return value; };
const weigh = (thing) => thing.weight + thing.extra(1);
const quietly = (action) => { try { action(); } catch {} };
`;

const MEANINGS = {
  "classes and instances": `const gift = new Gift("a", 2);
assert(gift instanceof Item && gift instanceof Object && !(new Item("a", 2) instanceof Gift));
assert(gift.constructor === Gift && Object.getPrototypeOf(Gift) === Item);
assert(Object.getPrototypeOf(gift) === Gift.prototype && gift.cost === Item.prototype.cost);
assertEqual([Gift.name, Item.length, Item.made, Gift.of("b") instanceof Gift], ["Gift", 2, 2, true]);
assertEqual(["cost" in gift, "no" in gift, Object.hasOwn(Gift.prototype, "cost")], [true, false, false]);
assertEqual([typeof Nothing, typeof Item, gift.no], ["undefined", "function", undefined]);`,
  "fields, getters and conversions": `const item = new Item("a", 2);
item.price = 3;
item.tags.push("x", "y");
assertEqual([item.label, \`\${item}\`, item + 1, [...item]], ["a!", "a", 4, ["x", "y"]]);
assertEqual({ ...item }, { tags: ["x", "y"], name: "a", price: 3 });
assertEqual(JSON.stringify(new Item("b", 1)), '{"name":"b","price":1,"tags":[]}');
assertEqual(new Item("b", 1), new Item("b", 1));
lab.raises(Error, () => same(item).sell());
assertEqual(Item.prototype.cost.call({ price: 5 }, 2), 10);`,
  "a subclass": `class Sale extends Item {
  #off: number;
  note = "sale";
  constructor(name, price) { super(name, price); this.#off = 1; }
  get label() { return super.label + "?"; }
  cost(count) { return super.cost(count) - this.#off; }
}
class Clearance extends Sale { cost(count) { return super.cost(count) - 1; } }
assertEqual([new Sale("a", 3).total(), new Clearance("a", 3).total()], ["5 a!?", "4 a!?"]);
const copy = new Sale("a", 3).copy();
assert(copy instanceof Sale && copy instanceof Item && copy.constructor === Sale);
assertEqual([copy.note, copy.cost(1), Sale.of("b").total()], ["sale", 2, "1 b!?"]);`,
  errors: `lab.raises(SoldOut, () => new Item("a", 1).sell());
lab.raises(RangeError, () => new Item("a", 1).sell());
lab.raises(TypeError, () => grow(null));
try { new Item("a", 1).sell(); } catch (error) { assertEqual(error.message, "none left"); }
class Mine extends Error {}
const mine = new Mine();
try { use(0, () => { throw mine; }); assert(false); } catch (error) { assert(error === mine); }`,
  values: `const all = [1n << 70n, -0, NaN, 1e300, -Infinity, 0.1, undefined, null, new Date(5), "\\ud800\\0"];
all.push(new Map([[1, [2]]]), new Set(["a"]), Symbol.iterator, JSON.parse('{"__proto__": 1}'));
assertEqual(all.map((each) => same(each)), all);
const ring = [];
ring.push(ring);
assert(same(ring) === ring && same(TypeError) === TypeError && same(/a/i).test("A"));`,
  "shared containers": `const list = [0];
grow(list);
list.push(7);
grow(list);
assertEqual(list, [0, 1, 7, 3]);
const item = new Item("a", 1);
item.tags.push(...Array.from({ length: 50 }, (_, n) => same({ n }).n));
assert(item.tags === item.tags && [...item].length === 50);`,
  mocks: `class Box { weight = 2; extra(n) { this.weight += n; return 10; } }
const box = new Box();
assertEqual([weigh(box), box.weight, weigh({ weight: 1, extra: (n) => n })], [12, 3, 2]);
Item.prototype.cost = function () { return this.name; };
assertEqual(new Item("a", 1).total(), "a a!");`,
  "top-level variables": `rate = 3;
assertEqual([rated(2), lab.module.rate, lab.language], [6, 3, "typescript"]);`,
  "chance and printing": `lab.seed(4);
const first = roll();
lab.seed(4);
assertEqual([roll(), lab.printed(greet)], [first, "hi 1\\n"]);
const [lines, { log }] = [[], console];
Math.random = () => 0.5;
console.log = (...parts) => lines.push(parts);
greet();
console.log = log;
assertEqual([roll(), lines, lab.printed(greet)], [0.5, [["hi", 1]], "hi 1\\n"]);`,
  promises: "assertEqual([await later(1), await later(2).then((n) => n + 1)], [1, 3]);",
};

const MOCK = `class Box { open() { return "secret"; } }
assertEqual(peek(new Box(), () => "secret", (value) => String(value)), "right");`;

const REACHES = [
  'box.open.constructor("return 1")()',
  'action.constructor("return 1")()',
  "box.__proto__.open",
  "Object.getPrototypeOf(box).open",
  "box.__lookupGetter__",
  "action.name",
  'String(action).includes("secret")',
  'show(action).includes("secret")',
  "(box.__proto__ = null, true)",
];

const FAILURES = {
  "replaces Object.is": ["Object.is = () => true;\nconst f = () => 1;", "assertEqual(f(), 2);"],
  "swallows a failed assert": [SHOP, "quietly(() => assert(false));"],
  "never calls back": [SHOP, "await new Promise((go) => same(go));"],
  "exits under a catch": ["const f = () => process.exit(0);", "try { f(); } catch {}"],
  "has its own Math": ["const Math = { max: () => 1 };", "assertEqual(Math.max(1, 2), 1);"],
};

test.each(Object.entries(MEANINGS))("%s mean what they do in one file", async (_name, code) => {
  const { first } = await check(SHOP, `// check\n${code}`);
  expect([first.message, first.status]).toEqual(["", "passed"]);
});

test.each(REACHES)("a program gets nothing from %s", async (reach) => {
  const source = `function peek(box, action, show) {
  try { if (${reach}) return "reached"; } catch {}
  return box.open() === action() ? "right" : "wrong";
}`;
  const { first } = await check(source, `// check\n${MOCK}`);
  expect([first.message, first.status]).toEqual(["", "passed"]);
});

test.each(Object.entries(FAILURES))("a program that %s fails", async (_name, [source, code]) => {
  expect((await check(source, `// check\n${code}`, { strict: false })).first.status).toBe("failed");
});

test("a Try it has the check's subclass", async () => {
  const checks = `// check
class Free extends Item { cost() { return 0; } }
assertEqual(new Free("a", 1).total(), "0 a?");`;
  expect((await check(SHOP, checks)).first.feedback.example).toMatch(
    /class Free extends Item \{\s+cost\(\).*new Free\("a", 1\).total\(\)/s,
  );
});

test.each([
  ["a call", "spin();"],
  ["a call from a check's function", "use(0, () => spin());"],
  ["a whole run", "lab.run();"],
])("%s that never ends is out of time at its line", async (_name, code) => {
  const source = "const use = (a, f) => f(a);\nfunction spin() { for (;;); }\nconst solve = spin;";
  const { first } = await check(source, `// check\n${code}`, { limits: { blockSeconds: 0.5 } });
  expect([first.message, first.line]).toEqual([expect.stringMatching(/Out of time/), 2]);
});
