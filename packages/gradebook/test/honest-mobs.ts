// Right answers to the mobs exercise, put together from the ways in which beginners write each part.

const STORE = [
  "self.name = name\n        self.hp = hp\n        self.power = power",
  "self.name, self.hp, self.power = name, hp, power",
  "self.power = power\n        self.hp = int(hp)\n        self.name = str(name)",
];
const ATTACK = [
  "return max(0, self.damage(armor))",
  "return max(self.damage(armor), 0)",
  "hit = self.damage(armor)\n        return hit if hit > 0 else 0",
  "hit = self.damage(armor)\n        if hit < 0:\n            return 0\n        return hit",
  "if self.damage(armor) > 0:\n            return self.damage(armor)\n        else:\n            return 0",
];
const SHOW = [
  'return f"{type(self).__name__} {self.name} ({self.hp} hp)"',
  'kind = self.__class__.__name__\n        return f"{kind} {self.name} ({self.hp} hp)"',
  'return "{} {} ({} hp)".format(type(self).__name__, self.name, self.hp)',
  'return type(self).__name__ + " " + self.name + " (" + str(self.hp) + " hp)"',
];
const INHERIT = [
  "pass",
  "def __init__(self, name, hp, power):\n        super().__init__(name, hp, power)",
];
const SHOOT = [
  "return self.power - armor // 2",
  "return self.power - int(armor / 2)",
  "return super().damage(armor // 2)",
];
const ADD_UP = [
  "return sum(mob.attack(armor) for mob in mobs)",
  "return sum([mob.attack(armor) for mob in mobs])",
  "total = 0\n    for mob in mobs:\n        total += mob.attack(armor)\n    return total",
  "total = 0\n    for i in range(len(mobs)):\n        total = total + mobs[i].attack(armor)\n    return total",
];

/** How many different programs there are. */
export const WAYS: number = [STORE, ATTACK, SHOW, INHERIT, SHOOT, ADD_UP].reduce(
  (count, ways) => count * ways.length,
  1,
);

/** The first is the lesson's own answer. */
export function honestMobs(number: number): string {
  let rest = number;
  const pick = (ways: readonly string[]) => {
    const way = ways[rest % ways.length];
    rest = Math.floor(rest / ways.length);
    return way;
  };
  const inherited = pick(INHERIT);
  return `class Mob:
    def __init__(self, name, hp, power):
        ${pick(STORE)}
    def damage(self, armor):
        return self.power - armor
    def attack(self, armor):
        ${pick(ATTACK)}
    def __str__(self):
        ${pick(SHOW)}
class Zombie(Mob):
    ${inherited}
class Skeleton(Mob):
    ${inherited}
    def damage(self, armor):
        ${pick(SHOOT)}
class Creeper(Mob):
    ${inherited}
    def damage(self, armor):
        return self.power + 10
def night_damage(mobs, armor):
    ${pick(ADD_UP)}
`;
}
