import fc from "fast-check";
import { expect, test } from "vitest";
import { Creeper, Mob, nightDamage, Skeleton, Zombie } from "./index.ts";

const horde = [
  new Zombie("Зомби", 20, 20),
  new Skeleton("Скелет", 20, 20),
  new Creeper("Крипер", 20, 50),
];
const anyMob = fc
  .tuple(fc.constantFrom(Mob, Zombie, Skeleton, Creeper), fc.nat(100))
  .map(([Kind, power]) => new Kind("Моб", 20, power));

test("against armour 10, the statement's wave hits for 10, 15 and 60, which is 85", () => {
  expect(horde.map((mob) => mob.attack(10))).toEqual([10, 15, 60]);
  expect(nightDamage(horde, 10)).toBe(85);
});

test("a mob prints its kind, which a new subclass gets with no code", () => {
  class Enderman extends Mob {}
  expect(String(horde[2])).toBe("Creeper Крипер (20 hp)");
  expect(String(new Enderman("Эндер", 40, 7))).toBe("Enderman Эндер (40 hp)");
});

test("a skeleton counts armour 5 as 2", () => {
  expect(new Skeleton("Скелет", 20, 20).attack(5)).toBe(18);
});

test("damage may be negative, and only the attack in Mob stops it at zero", () => {
  expect([horde[0].damage(25), horde[0].attack(25)]).toEqual([-5, 0]);
  for (const mob of horde) expect(mob.attack).toBe(Mob.prototype.attack);
});

test("more armour never hurts more, and no attack heals", () => {
  fc.assert(
    fc.property(anyMob, fc.nat(300), fc.nat(300), (mob, armor, more) => {
      expect(mob.attack(armor + more)).toBeLessThanOrEqual(mob.attack(armor));
      expect(mob.attack(armor + more)).toBeGreaterThanOrEqual(0);
    }),
  );
});

test("two waves together do the sum of their damage", () => {
  fc.assert(
    fc.property(fc.array(anyMob), fc.array(anyMob), fc.nat(100), (a, b, armor) => {
      expect(nightDamage([...a, ...b], armor)).toBe(nightDamage(a, armor) + nightDamage(b, armor));
    }),
  );
});

test.each([
  ["name", () => new Mob(" ", 1, 1)],
  ["hp", () => new Mob("Моб", -1, 1)],
  ["power", () => new Mob("Моб", 1, 0.5)],
  ["armor", () => horde[0].attack(-1)],
])("a senseless %s is refused by name", (field, act) => {
  expect(act).toThrow(new RegExp(`^${field} must be`));
});
