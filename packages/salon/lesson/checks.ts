//!common
const NEO = { name: "Neo", sex: "M", yearOfBirth: 1964, hairLength: 10, nailLength: 5 } as const;
const SAM = { name: "Sam", sex: "M", yearOfBirth: 1987 } as const;
// Lengths of 1 and 0 have a check of their own.
const LENGTH = lab.choice(5, 3, 4, 30);
const SEX = lab.choice("M", "F");

/** Whom a barber refuses has checks of its own. */
function visitBarber(client: Human): void {
  try {
    new Barber(SAM).doJob(client);
  } catch {}
}

//!id people
//!hint.ru Human запоминает всё, что ему передали. У мастера длин нет, так что они необязательны.
//!hint.en Human keeps all that it is given. A worker is given no lengths, so they are optional.
//!requires Human
// check
const neo = new Human(NEO);
assertEqual(neo.hairLength, 10);
assertEqual(neo.nailLength, 5);
assertEqual(neo.name, "Neo");
assertEqual(neo.sex, "M");
assertEqual(neo.yearOfBirth, 1964);

//!id nails
//!hint.ru doJob убавляет на 1 ногти клиента, а не this.
//!hint.en doJob takes 1 off the client's nails, not those of this.
//!requires Human
//!requires Manicurist
// check
lab.law({ nailLength: LENGTH, sex: SEX }, ({ nailLength, sex }) => {
  const client = new Human({ ...NEO, sex, nailLength });
  const manicurist = new Manicurist(SAM);
  manicurist.doJob(client);
  assertEqual(client.nailLength, nailLength - 1);
  manicurist.doJob(client);
  assertEqual(client.nailLength, nailLength - 2);
});

//!id colours
//!hint.ru При каждом вызове doJob выбирайте цвет заново. Номер цвета — Math.floor(Math.random() * 3).
//!hint.en On every call of doJob, pick a colour afresh. Its index is Math.floor(Math.random() * 3).
//!requires Human
//!requires Manicurist
// check
const polishes = Object.entries({
  зелёный: /зел[её]н|green/i,
  красный: /красн|red/i,
  фиолетовый: /фиолет|violet|purple/i,
});
const manicurist = new Manicurist(SAM);
const colours = new Set<string>();
for (let visit = 0; visit < 60; visit++) {
  const client = new Human(NEO);
  manicurist.doJob(client);
  const colour = client.nailColor;
  colours.add(polishes.find(([, words]) => words.test(colour))?.[0] ?? String(colour));
}
const seen = [...colours].sort().join(", ");
if (seen !== "зелёный, красный, фиолетовый") {
  lab.fail(
    `За 60 маникюров выпали цвета: ${seen}. Нужны красный, фиолетовый и зелёный.`,
    `In 60 manicures the colours were: ${seen}. They should be red, violet and green.`,
  );
}

//!id colourless
//!hint.ru У нового клиента в nailColor записано "бесцветный".
//!hint.en A new client's nailColor is "бесцветный".
//!requires Human
// check
const fresh = new Human(NEO);
const isColourless = (colour: string) => /бе[сз]|прозрач|colou?rless|clear|^(no|un)/i.test(colour);
if (fresh.nailColor === undefined || !isColourless(fresh.nailColor)) {
  assertEqual(fresh.nailColor, "бесцветный");
}

//!id hair
//!hint.ru Парикмахер стрижёт любого клиента, а не this, и каждый раз на 1.
//!hint.en A hairdresser cuts any client's hair, not that of this, and by 1 each time.
//!requires Human
//!requires Hairdresser
// check
lab.law({ hairLength: LENGTH, sex: SEX }, ({ hairLength, sex }) => {
  const client = new Human({ ...NEO, sex, hairLength });
  const hairdresser = new Hairdresser(SAM);
  hairdresser.doJob(client);
  assertEqual(client.hairLength, hairLength - 1);
  hairdresser.doJob(client);
  assertEqual(client.hairLength, hairLength - 2);
});

//!id barber
//!hint.ru Мужчину барбер стрижёт, как парикмахер. Смотрите на пол клиента, а не this.
//!hint.en A barber cuts a man's hair as a hairdresser does. Look at the client's sex, not that of this.
//!requires Human
//!requires Barber
// check
lab.law({ hairLength: LENGTH, barbersSex: SEX }, ({ hairLength, barbersSex }) => {
  const client = new Human({ ...NEO, hairLength });
  const barber = new Barber({ ...SAM, sex: barbersSex });
  barber.doJob(client);
  assertEqual(client.hairLength, hairLength - 1);
  barber.doJob(client);
  assertEqual(client.hairLength, hairLength - 2);
});

//!id refusal
//!hint.ru Сначала проверьте пол клиента и сделайте throw new ValueError(...), а стригите уже потом.
//!hint.en First check the client's sex and throw new ValueError(...), and only then cut.
//!requires Human
//!requires Barber
//!requires ValueError
// check
lab.law({ hairLength: lab.choice(30, 1) }, ({ hairLength }) => {
  const trinity = new Human({ ...NEO, name: "Trinity", sex: "F", hairLength });
  const barber = new Barber(SAM);
  lab.raises(ValueError, () => barber.doJob(trinity));
  assertEqual(trinity.hairLength, hairLength);
});

//!id short
//!hint.ru Длина бывает и нулевой. Ниже 0 она не уходит, а ногти красят при любой длине.
//!hint.en A length may be 0. It never goes below that, and nails are painted whatever their length.
//!requires Human
//!requires Manicurist
//!requires Hairdresser
//!requires Barber
// check
const bald = new Human({ ...NEO, hairLength: 0, nailLength: 0 });
const unpainted = bald.nailColor;
new Hairdresser(SAM).doJob(bald);
assertEqual(bald.hairLength, 0);
visitBarber(bald);
assertEqual(bald.hairLength, 0);
new Manicurist(SAM).doJob(bald);
assertEqual(bald.nailLength, 0);
const [usual, short] = [new Human(NEO), new Human({ ...NEO, hairLength: 1, nailLength: 1 })];
new Manicurist(SAM).doJob(usual);
if (usual.nailColor !== unpainted) assert(bald.nailColor !== unpainted);
new Hairdresser(SAM).doJob(short);
new Manicurist(SAM).doJob(short);
if (short.hairLength !== 1) assertEqual(short.hairLength, 0);
if (short.nailLength !== 1) assertEqual(short.nailLength, 0);
if (short.hairLength === 1 || short.nailLength === 1) {
  lab.note(
    "Длина 1 у вас уже не уменьшается. Условие это допускает, хотя обычно останавливаются на 0.",
    "A length of 1 is not shortened. The statement allows that, though most stop at 0.",
  );
}

//!id visits
//!hint.ru Маникюр не трогает волосы, а стрижка — ногти.
//!hint.en A manicure leaves the hair alone, and a haircut leaves the nails.
//!requires Human
//!requires Manicurist
//!requires Hairdresser
//!requires Barber
// check
const first = new Human(NEO);
const second = new Human({ ...NEO, hairLength: 20, nailLength: 8 });
new Manicurist(SAM).doJob(first);
assertEqual(first.hairLength, 10);
assertEqual(second.nailLength, 8);
visitBarber(second);
new Hairdresser(SAM).doJob(second);
assertEqual(second.nailLength, 8);
assertEqual(first.hairLength, 10);
