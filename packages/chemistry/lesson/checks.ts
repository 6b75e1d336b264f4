//!common
function printed(products: unknown[]) {
  return Array.isArray(products) ? products.map(String) : products;
}

function kinds(products: object[]) {
  return Array.isArray(products) ? products.map((each) => each.constructor.name) : products;
}

//!id printing
//!name.ru Вещества печатаются по-русски
//!name.en Substances print their Russian names
//!hint.ru toString возвращает название вещества.
//!hint.en toString returns the substance's name.
//!requires Acid
//!requires Base
//!requires Salt
//!requires Water
// check
assertEqual(String(new Acid()), "Кислота");
assertEqual(String(new Base()), "Основание");
assertEqual(String(new Salt()), "Соль");
assertEqual(String(new Water()), "Вода");

//!id neutralise
//!name.ru Кислота и основание дают соль и воду
//!name.en An acid and a base give a salt and water
//!hint.ru При любом порядке верните массив объектов: [new Salt(), new Water()].
//!hint.en In either order, return an array of objects: [new Salt(), new Water()].
//!points 2
//!requires Acid
//!requires Base
// check
assertEqual(kinds(new Acid().add(new Base())), ["Salt", "Water"]);
assertEqual(kinds(new Base().add(new Acid())), ["Salt", "Water"]);

//!id salts
//!name.ru Соль реагирует с кислотой и с основанием
//!name.en A salt reacts with an acid and with a base
//!hint.ru Верните объекты тех же классов и в том же порядке, что слагаемые.
//!hint.en Return objects of the same classes as the operands, and in the same order.
//!points 2
//!requires Acid
//!requires Base
//!requires Salt
// check
assertEqual(kinds(new Base().add(new Salt())), ["Base", "Salt"]);
assertEqual(kinds(new Salt().add(new Base())), ["Salt", "Base"]);
assertEqual(kinds(new Acid().add(new Salt())), ["Acid", "Salt"]);
assertEqual(kinds(new Salt().add(new Acid())), ["Salt", "Acid"]);

//!id phenolphthalein
//!name.ru Фенолфталеин
//!name.en Phenolphthalein
//!hint.ru Реакция идёт при любом порядке и даёт массив из одного индикатора.
//!hint.en The reaction works in either order, and gives an array of one indicator.
//!requires Phenolphthalein
// check
assertEqual(String(new Phenolphthalein()), "Фенолфталеин(бесцветный)");
assertEqual(printed(new Phenolphthalein().add(new Acid())), ["Фенолфталеин(бесцветный)"]);
assertEqual(printed(new Acid().add(new Phenolphthalein())), ["Фенолфталеин(бесцветный)"]);
assertEqual(printed(new Phenolphthalein().add(new Base())), ["Фенолфталеин(малиновый)"]);
assertEqual(printed(new Base().add(new Phenolphthalein())), ["Фенолфталеин(малиновый)"]);

//!id litmus
//!name.ru Лакмус
//!name.en Litmus
//!hint.ru Реакция идёт при любом порядке и даёт массив из одного индикатора.
//!hint.en The reaction works in either order, and gives an array of one indicator.
//!requires Litmus
// check
assertEqual(String(new Litmus()), "Лакмус(фиолетовый)");
assertEqual(printed(new Litmus().add(new Acid())), ["Лакмус(красный)"]);
assertEqual(printed(new Acid().add(new Litmus())), ["Лакмус(красный)"]);
assertEqual(printed(new Litmus().add(new Base())), ["Лакмус(синий)"]);
assertEqual(printed(new Base().add(new Litmus())), ["Лакмус(синий)"]);

//!id methyl-orange
//!name.ru Метилоранж
//!name.en Methyl orange
//!hint.ru Реакция идёт при любом порядке и даёт массив из одного индикатора.
//!hint.en The reaction works in either order, and gives an array of one indicator.
//!requires MethylOrange
// check
const withYo = (products: unknown[]) =>
  Array.isArray(products) ? products.map((each) => `${each}`.replace("желт", "жёлт")) : products;
assertEqual(String(new MethylOrange()), "Метилоранж(оранжевый)");
assertEqual(printed(new MethylOrange().add(new Acid())), ["Метилоранж(розовый)"]);
assertEqual(printed(new Acid().add(new MethylOrange())), ["Метилоранж(розовый)"]);
assertEqual(withYo(new MethylOrange().add(new Base())), ["Метилоранж(жёлтый)"]);
assertEqual(withYo(new Base().add(new MethylOrange())), ["Метилоранж(жёлтый)"]);

//!id new
//!name.ru Реакция создаёт новые вещества, а исходные не меняет
//!name.en A reaction makes new substances and leaves its operands alone
//!hint.ru Не возвращайте this или other и не перекрашивайте их: создайте новые объекты.
//!hint.en Do not return this or other, and do not recolour them: make new objects.
//!requires Acid
//!requires Base
//!requires Salt
// check
const OTHERS = (["Salt", "Phenolphthalein", "Litmus", "MethylOrange"] as const).filter(
  (name) => name in lab.classes,
);
const make = {
  Acid: () => new Acid(),
  Base: () => new Base(),
  Salt: () => new Salt(),
  Phenolphthalein: () => new Phenolphthalein(),
  Litmus: () => new Litmus(),
  MethylOrange: () => new MethylOrange(),
};
lab.law({ left: lab.choice("Acid", "Base"), right: lab.choice(...OTHERS) }, ({ left, right }) => {
  const [a, b] = [make[left](), make[right]()];
  const before = `${a} ${b}`;
  const products = [...a.add(b), ...b.add(a)];
  assertEqual(`${a} ${b}`, before);
  assertEqual(products.includes(a) || products.includes(b), false);
});

//!id no-reaction
//!name.ru Остальные пары бросают TypeError
//!name.en Every other pair throws TypeError
//!hint.ru Если реакции нет, сделайте throw new TypeError(...).
//!hint.en If there is no reaction, throw new TypeError(...).
//!points 2
//!requires Acid
//!requires Base
//!requires Salt
//!requires Water
//!requires Phenolphthalein
//!requires Litmus
//!requires MethylOrange
// check
const shelf = [Acid, Base, Salt, Water, Phenolphthalein, Litmus, MethylOrange];
for (const [Left, Right] of shelf.flatMap((left) => shelf.map((right) => [left, right]))) {
  const names = [Left.name, Right.name];
  const isActive = names.includes("Acid") || names.includes("Base");
  if (Left !== Right && isActive && !names.includes("Water")) continue;
  const code = `new ${Left.name}().add(new ${Right.name}())`;
  const [a, b] = [new Left(), new Right()];
  let result: unknown;
  try {
    result = a.add(b);
  } catch (error) {
    if (error instanceof TypeError) continue;
    throw error;
  }
  lab.fail(
    `${code} должно бросить TypeError, а возвращает ${result}.`,
    `${code} must throw TypeError, but returns ${result}.`,
  );
}
// With no reactions at all, every pair would throw it.
new Acid().add(new Base());
