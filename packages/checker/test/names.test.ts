import { describe, expect, test } from "vitest";
import { checking } from "./checking.ts";

const strictly = checking("python");

const STARTER = `class Owner:
    def __init__(self, name, year_of_birth): ...
class Pet:
    def __init__(self, name, owner, tail_length): ...
    def is_older(self, other): ...
    def __add__(self, other): ...
class Puppy(Pet): ...
def feed_twice(pet): ...
`;
const RIGHT = `class Owner:
    def __init__(self, name, year_of_birth):
        self.who, self.when = name, year_of_birth
class Pet:
    def __init__(self, name, owner, tail_length):
        self.name, self.owner, self.tail_length = name, owner, tail_length
    def is_older(self, other):
        return self.owner.when < other.owner.when
    def __add__(self, other):
        return self.name + other.name
class Puppy(Pet):
    pass
def feed_twice(pet):
    pet.tail_length += 2
`;
const CHECKS = `#!common
ann, bob = Owner(name="Ann", year_of_birth=1960), Owner(name="Bob", year_of_birth=1990)
#!points 2
#!requires Pet: is_older
# check
assert Pet(name="a", owner=ann, tail_length=1).is_older(other=Pet("b", bob, 1))
#!points 2
#!requires Puppy
# check
assert issubclass(Puppy, Pet) and Puppy("a", ann, 1) + Pet("b", bob, 1) == "ab"
#!points 2
#!requires feed_twice
# check
rex = Pet(name="Rex", owner=ann, tail_length=5)
feed_twice(rex)
assert rex.tail_length == 7
`;
const check = (source) => strictly(source, CHECKS, { strict: false, starter: STARTER });
const renamed = (...pairs) =>
  pairs.reduce((text, [from, to]) => text.replace(new RegExp(`\\b${from}\\b`, "g"), to), RIGHT);

test("the statement's names cost nothing", async () => {
  expect(await check(RIGHT)).toMatchObject({ status: "passed", score: 6, checks: { length: 3 } });
});

describe("other names cost one point, and are listed", () => {
  test.each([
    ["a misspelt class", [["Puppy", "Pupy"]]],
    ["a class known by its shape", [["Pet", "Animal"]]],
    ["a class known by its parent", [["Puppy", "Shchenok"]]],
    ["a function", [["feed_twice", "kormit"]]],
    ["a method", [["is_older", "starshe"]]],
    ["an operator's method", [["__add__", "add"]]],
    ["a parameter, by its spelling", [["year_of_birth", "birth_year"]]],
    ["a parameter, by its place", [["year_of_birth", "god"]]],
    ["a parameter and its field", [["tail_length", "hvost"]]],
    [
      "many at once",
      [
        ["Owner", "Human"],
        ["Pet", "Animal"],
        ["Puppy", "Dog"],
        ["year_of_birth", "born"],
      ],
    ],
  ])("%s", async (_name, pairs) => {
    const { status, score, maxScore, checks } = await check(renamed(...pairs));
    expect([status, score, maxScore]).toEqual(["failed", 5, 6]);
    expect(checks.at(-1)).toMatchObject({ id: "names", points: 0, penalty: 1 });
    for (const [from, to] of pairs) {
      expect(checks.at(-1).message).toContain(`found ${to}, expected ${from}`);
    }
  });
});

test("a parameter out of its place is matched if it is the only required one left", async () => {
  const moved = RIGHT.replace("name, year_of_birth):", "age, name, title=''):").replace(
    "year_of_birth",
    "age",
  );
  const { score, checks } = await check(moved);
  expect([score, checks.at(-1).message]).toEqual([5, expect.stringContaining("found age")]);
});

test("a private name for a field is free", async () => {
  expect((await check(RIGHT.replaceAll(".tail_length", "._tail"))).status).toBe("passed");
});

test("an unclear match is not guessed", async () => {
  const { score, checks } = await check(`${renamed(["Puppy", "Dog"])}class Cat(Pet): pass`);
  expect([score, checks.length]).toEqual([4, 3]);
  expect(checks[1].message).toContain("does not declare Puppy");
});

test("a match forgives no mistake, and its example runs under the learner's names", async () => {
  const wrong = renamed(["Pet", "Animal"], ["year_of_birth", "born"]).replace(" < ", " > ");
  const { score, first } = await check(wrong);
  expect(score).toBe(3);
  const pasted = await strictly(`${wrong}\n${first.feedback.example}`);
  expect(pasted.first.message).toMatch(/crashed: AssertionError/);
});

test("of two classes with one name, the one with the statement's shape is checked", async () => {
  const other = "class Owner:\n    def __init__(self, company): pass\n";
  expect((await check(RIGHT + other)).status).toBe("passed");
});

test("an heir that takes all the arguments stands for a base class that does not", async () => {
  const base = "class Owner:\n    def __init__(self, name): pass\nclass Person(Owner):";
  const { score, checks } = await check(RIGHT.replace("class Owner:", base));
  expect([score, checks.at(-1).message]).toEqual([5, expect.stringContaining("found Person")]);
});

test("a look-alike letter is pointed out, since the two names look the same", async () => {
  expect((await check(renamed(["Puppy", "Рuppy"]))).checks.at(-1).message).toMatch(/Cyrillic/);
});

test("a strict suite allows no other names", async () => {
  const { checks } = await strictly(renamed(["Puppy", "Pupy"]), CHECKS, { starter: STARTER });
  expect(checks.map(({ status }) => status)).toEqual(["passed", "failed", "passed"]);
});

describe("an attribute that no argument gives", () => {
  const starter = "class Lamp:\n    colour: str\n    def __init__(self, name): ...";
  const lamp = (body) =>
    `class Lamp:\n  def __init__(self, name): self.n = name; ${body}\n  def dye(self): self.c = "red"`;
  const AS_MADE = '# check\nassert Lamp("a").colour == "white"';
  const DYED = '# check\nlamp = Lamp("a")\nlamp.dye()\nassert lamp.colour == "red"';

  test.each([
    ["is the one text that is no argument's", 'self.c = "white"', AS_MADE, "passed"],
    ["is the one text that has changed", 'self.c, self.d = "white", "on"', DYED, "passed"],
    ["may still be wrong", 'self.c = "blue"', AS_MADE, "failed"],
    ["may be missing", "pass", AS_MADE, "failed"],
    ["is not guessed among several", 'self.c, self.d = "white", "on"', AS_MADE, "unchecked"],
  ])("%s", async (_name, body, checks, status) => {
    expect((await strictly(lamp(body), checks, { strict: false, starter })).status).toBe(status);
  });
});

test("a dataclass's renamed field is shown at its class", async () => {
  const owner =
    "import dataclasses\n\n@dataclasses.dataclass\nclass Owner:\n    name: str\n    when: int\n";
  const { checks } = await check(owner + RIGHT.slice(RIGHT.indexOf("class Pet")));
  expect(checks.at(-1).message).toMatch(/Line [34]: found when, expected year_of_birth/);
});
