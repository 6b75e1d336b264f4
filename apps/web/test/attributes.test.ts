import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { expect, test } from "vitest";
import { attributesOf, classesIn } from "../src/solve/attributes.ts";

/** The attributes of a program's last class. */
function listed(parser, text) {
  const all = classesIn(parser.parse(text), text);
  return attributesOf(all.slice(-1), all).map(({ owner, name }) => `${owner}.${name}`);
}

test("a Python class has what it and its ancestors assign and define, and no locals", () => {
  const program = `
class Моб:
    count = start
    kind: str
    def __init__(self, other):
        self.имя, self.hp = other.name, self.unset
        local = other.x = 1
        def inner(): ...
    @property
    def alive(self): ...
class Stranger:
    def wave(self): ...
class Zombie(Моб):
    def alive(self):
        self.brains: int = 0
`;
  expect(listed(python, program)).toEqual([
    ...["Zombie.alive", "Zombie.brains"],
    ...["Моб.count", "Моб.kind", "Моб.__init__", "Моб.имя", "Моб.hp"],
  ]);
});

test("a TypeScript class has its fields, methods and constructor's properties", () => {
  const program = `
class Mob {
  #secret = start;
  constructor(readonly name: string, private hp: number, plain: number) { this.late = 1; }
  get alive() { const local = { key: 1 }; return this.unset; }
}
export class Zombie extends Mob { brains?: number; }
`;
  expect(listed(javascript.configure({ dialect: "ts" }), program)).toEqual([
    "Zombie.brains",
    ...["Mob.#secret", "Mob.name", "Mob.hp", "Mob.late", "Mob.alive"],
  ]);
});

test("classes that name each other as parents are listed once", () => {
  expect(listed(python, "class A(B):\n  a = 1\nclass B(A):\n  b = 1")).toEqual(["B.b", "A.a"]);
});
