//!id mob
//!hint.ru damage может быть меньше нуля, а attack — нет.
//!hint.en damage may go below zero, and attack may not.
//!requires Mob: damage, attack
// check
lab.law({ power: lab.integer(1, 60), armor: lab.integer(0, 90) }, ({ power, armor }) => {
  const mob = new Mob("Моб", 20, power);
  assertEqual(mob.damage(armor), power - armor);
  assertEqual(mob.attack(armor), Math.max(0, power - armor));
});

//!id zombie
//!hint.ru Класс Zombie наследует от Mob, а его тело остаётся пустым.
//!hint.en Zombie inherits from Mob, and its body stays empty.
//!requires Mob
//!requires Zombie
// check
assert(Zombie.prototype instanceof Mob);
assertEqual(new Zombie("Зомби", 20, 20).attack(10), 10);
lab.law({ power: lab.integer(1, 60), armor: lab.integer(0, 90) }, ({ power, armor }) => {
  const zombie = new Zombie("Зомби", 20, power);
  assertEqual(zombie.attack(armor), new Mob("Моб", 20, power).attack(armor));
});
if (lab.classes.Zombie.includes("damage")) {
  lab.fail(
    "В Zombie заново написан damage, а он должен достаться от Mob.",
    "Zombie has a damage of its own, and it should get Mob's.",
  );
}
const lineage = [Zombie];
while (Object.getPrototypeOf(lineage.at(-1)).name)
  lineage.push(Object.getPrototypeOf(lineage.at(-1)));
const chain = lineage.map((kind) => kind.name).join(" → ");
const [damageFrom, attackFrom] = ["damage", "attack"].map(
  (name) => lineage.find((kind) => lab.classes[kind.name]?.includes(name))?.name,
);
lab.note(
  `Откуда у зомби методы? Их ищут по цепочке ${chain}: damage находится в ${damageFrom}, attack — в ${attackFrom}.`,
  `Where does a zombie get its methods? They are looked for along ${chain}: damage is in ${damageFrom}, and attack in ${attackFrom}.`,
);

//!id skeleton
//!hint.ru Половина брони округляется вниз, а ноль снизу ставит attack, не damage.
//!hint.en Half the armour is rounded down, and it is attack, not damage, that stops at zero.
//!requires Mob
//!requires Skeleton: damage
// check
assert(Skeleton.prototype instanceof Mob);
lab.law({ power: lab.integer(1, 40), armor: lab.integer(0, 99) }, ({ power, armor }) => {
  const skeleton = new Skeleton("Скелет", 20, power);
  assertEqual(skeleton.damage(armor), power - Math.floor(armor / 2));
});

//!id creeper
//!hint.ru Урон крипера на 10 больше его силы, и брони в формуле нет.
//!hint.en A creeper's damage is 10 more than its power, with no armour in the formula.
//!requires Mob
//!requires Creeper: damage
// check
assert(Creeper.prototype instanceof Mob);
lab.law({ power: lab.integer(1, 60), armor: lab.integer(0, 99) }, ({ power, armor }) => {
  assertEqual(new Creeper("Крипер", 20, power).damage(armor), power + 10);
});

//!id attack-once
//!hint.ru attack есть только в Mob и вызывает damage того моба, который нападает.
//!hint.en attack is only in Mob, and it calls the damage of whichever mob attacks.
//!requires Mob: attack
// check
for (const [kind, methods] of Object.entries(lab.classes)) {
  if (kind !== "Mob" && methods.includes("attack")) {
    lab.fail(
      `В классе ${kind} заново написан attack. Уберите его оттуда.`,
      `The class ${kind} has an attack of its own. Remove it.`,
    );
  }
}
class Enderman extends Mob {
  override damage(armor: number) {
    return 7 - armor * 2;
  }
}
assertEqual(new Enderman("Эндермен", 40, 100).attack(2), 3);
assertEqual(new Enderman("Эндермен", 40, 100).attack(3), 1);

//!id printing
//!hint.ru Вид не пишут в строке словами: это имя класса самого объекта.
//!hint.en Do not spell the kind out: it is the name of the object's own class.
//!requires Mob: toString
// check
class Spider extends Mob {}
assertEqual(String(new Mob("Моб", 20, 5)), "Mob Моб (20 hp)");
assertEqual(String(new Spider("Паук", 16, 3)), "Spider Паук (16 hp)");
if ("Creeper" in lab.classes) assertEqual(String(new Creeper("Боб", 7, 9)), "Creeper Боб (7 hp)");

//!id wave
//!hint.ru Сложите attack всех мобов: damage бывает отрицательным.
//!hint.en Add up every mob's attack: its damage may be negative.
//!requires Mob
//!requires Zombie
//!requires Skeleton
//!requires Creeper
// check
const wave = [
  new Zombie("Зомби", 20, 20),
  new Skeleton("Скелет", 20, 20),
  new Creeper("Крипер", 20, 50),
];
assertEqual(nightDamage(wave, 10), 85);
const [first, second, third] = wave.map((mob) => mob.attack(30));
assertEqual(nightDamage(wave, 30), first + second + third);
lab.law(
  { powers: lab.listOf(lab.integer(1, 40)), armor: lab.integer(0, 40) },
  ({ powers, armor }) => {
    const zombies = powers.map((power) => new Zombie("Зомби", 20, power));
    const total = zombies.reduce((sum, zombie) => sum + zombie.attack(armor), 0);
    assertEqual(nightDamage(zombies, armor), total);
  },
);
