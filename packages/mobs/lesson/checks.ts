//!id mob
//!name.ru Mob: урон и атака
//!name.en Mob: damage and attack
//!hint.ru damage может быть меньше нуля, а attack — нет.
//!hint.en damage may go below zero, and attack may not.
//!points 2
//!requires Mob: damage, attack
// check
lab.law({ power: lab.integer(1, 60), armor: lab.integer(0, 90) }, ({ power, armor }) => {
  const mob = new Mob("Моб", 20, power);
  assertEqual(mob.damage(armor), power - armor);
  assertEqual(mob.attack(armor), Math.max(0, power - armor));
});

//!id zombie
//!name.ru Zombie всё наследует
//!name.en Zombie inherits everything
//!hint.ru Класс Zombie наследует от Mob, а его тело остаётся пустым.
//!hint.en Zombie inherits from Mob, and its body stays empty.
//!requires Mob
//!requires Zombie
// check
assert(Zombie.prototype instanceof Mob);
assertEqual(new Zombie("Зомби", 20, 20).attack(10), 10);
lab.law({ power: lab.integer(1, 60), armor: lab.integer(0, 90) }, ({ power, armor }) => {
  assertEqual(new Zombie("Зомби", 20, power).attack(armor), Math.max(0, power - armor));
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
//!name.ru Skeleton: половина брони
//!name.en Skeleton: half the armour
//!hint.ru Половина брони округляется вниз, а ноль снизу ставит attack, не damage.
//!hint.en Half the armour is rounded down, and it is attack, not damage, that stops at zero.
//!points 2
//!requires Mob
//!requires Skeleton: damage
// check
assert(Skeleton.prototype instanceof Mob);
lab.law({ power: lab.integer(1, 40), armor: lab.integer(0, 99) }, ({ power, armor }) => {
  const skeleton = new Skeleton("Скелет", 20, power);
  assertEqual(skeleton.damage(armor), power - Math.floor(armor / 2));
});

//!id creeper
//!name.ru Creeper: броня не помогает
//!name.en Creeper: armour is no help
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
//!name.ru attack написан один раз
//!name.en attack is written once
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
assertEqual(new Enderman("Эндермен", 40, 100).attack(5), 0);

//!id printing
//!name.ru Вид моба берётся из его класса
//!name.en A mob's kind comes from its class
//!hint.ru Вид не пишут в строке словами: это имя класса самого объекта.
//!hint.en Do not spell the kind out: it is the name of the object's own class.
//!requires Mob: toString
// check
class Spider extends Mob {}
assertEqual(String(new Mob("Моб", 20, 5)), "Mob Моб (20 hp)");
assertEqual(String(new Spider("Паук", 16, 3)), "Spider Паук (16 hp)");
if ("Creeper" in lab.classes) assertEqual(String(new Creeper("Боб", 7, 9)), "Creeper Боб (7 hp)");

//!id wave
//!name.ru Урон всей волны
//!name.en The whole wave's damage
//!hint.ru Сложите attack всех мобов: damage бывает отрицательным.
//!hint.en Add up every mob's attack: its damage may be negative.
//!points 2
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
assertEqual(nightDamage(wave, 30), 65);
lab.law(
  { powers: lab.listOf(lab.integer(1, 40)), armor: lab.integer(0, 40) },
  ({ powers, armor }) => {
    const zombies = powers.map((power) => new Zombie("Зомби", 20, power));
    const total = powers.reduce((sum, power) => sum + Math.max(0, power - armor), 0);
    assertEqual(nightDamage(zombies, armor), total);
  },
);
