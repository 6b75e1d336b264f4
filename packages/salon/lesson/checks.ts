//!common
const LENGTH = lab.choice(5, 1, 0, 2, 30);
const SEX = lab.choice("M", "F");
const SAM = { name: "Sam", sex: "M", yearOfBirth: 1987 } as const;

function clientWith(hairLength: number, nailLength: number, sex: "M" | "F" = "M") {
  return new Human({ name: "Neo", sex, yearOfBirth: 1964, hairLength, nailLength });
}

//!id people
//!name.ru Новый клиент: длины как заданы, ногти бесцветные
//!name.en A new client has the given lengths and colourless nails
//!hint.ru Запишите длины в hairLength и nailLength, а в nailColor — "бесцветный".
//!hint.en Put the lengths in hairLength and nailLength, and "бесцветный" in nailColor.
//!points 2
//!requires Human
// check
lab.law({ hair: LENGTH, nails: LENGTH }, ({ hair, nails }) => {
  const client = clientWith(hair, nails);
  assertEqual([client.hairLength, client.nailLength], [hair, nails]);
  if (!/бесцветн|colou?rless/i.test(client.nailColor)) assertEqual(client.nailColor, "бесцветный");
});

//!id nails
//!name.ru Маникюр укорачивает ногти на 1
//!name.en A manicure takes 1 off the nails
//!hint.ru Меняйте ногти клиента, а не this. Длина уменьшается на 1, но не ниже 0.
//!hint.en Change the client's nails, not those of this. The length goes down by 1, but not below 0.
//!requires Human
//!requires Manicurist
// check
lab.law({ nails: LENGTH, sex: SEX }, ({ nails, sex }) => {
  const client = clientWith(10, nails, sex);
  new Manicurist(SAM).doJob(client);
  assertEqual(client.nailLength, Math.max(0, nails - 1));
});

//!id colours
//!name.ru Маникюр красит ногти в случайный цвет из трёх
//!name.en A manicure paints the nails one of three colours at random
//!hint.ru При каждом вызове doJob, при любой длине ногтей, выбирайте цвет заново. Номер цвета — Math.floor(Math.random() * 3).
//!hint.en On every call of doJob, whatever the nails' length, pick a colour afresh. Its index is Math.floor(Math.random() * 3).
//!points 2
//!requires Human
//!requires Manicurist
// check
const polishes = {
  зелёный: /зел[её]н|green/i,
  красный: /красн|red/i,
  фиолетовый: /фиолет|violet|purple/i,
};
const manicurist = new Manicurist(SAM);
const colours = new Set<string>();
for (let visit = 0; visit < 60; visit++) {
  const client = clientWith(10, visit % 3);
  manicurist.doJob(client);
  const known = Object.entries(polishes).find(([, words]) => words.test(client.nailColor));
  colours.add(known?.[0] ?? client.nailColor);
}
assertEqual([...colours].sort(), Object.keys(polishes));

//!id hair
//!name.ru Парикмахер укорачивает волосы на 1
//!name.en A hairdresser takes 1 off the hair
//!hint.ru Парикмахер стрижёт любого клиента, а не this. Длина уменьшается на 1, но не ниже 0.
//!hint.en A hairdresser cuts any client's hair, not that of this. The length goes down by 1, but not below 0.
//!points 2
//!requires Human
//!requires Hairdresser
// check
lab.law({ hair: LENGTH, sex: SEX }, ({ hair, sex }) => {
  const client = clientWith(hair, 2, sex);
  new Hairdresser(SAM).doJob(client);
  assertEqual(client.hairLength, Math.max(0, hair - 1));
});

//!id barber
//!name.ru Барбер стрижёт мужчин
//!name.en A barber cuts men's hair
//!hint.ru Мужчину барбер стрижёт, как парикмахер. Смотрите на пол клиента, а не this.
//!hint.en A barber cuts a man's hair as a hairdresser does. Look at the client's sex, not that of this.
//!requires Human
//!requires Barber
// check
lab.law({ hair: LENGTH, barbersSex: SEX }, ({ hair, barbersSex }) => {
  const client = clientWith(hair, 2, "M");
  new Barber({ ...SAM, sex: barbersSex }).doJob(client);
  assertEqual(client.hairLength, Math.max(0, hair - 1));
});

//!id refusal
//!name.ru Женщине барбер отказывает через ValueError
//!name.en A barber refuses a woman with ValueError
//!hint.ru Сначала проверьте пол клиента и сделайте throw new ValueError(...), а стригите уже потом.
//!hint.en First check the client's sex and throw new ValueError(...), and only then cut.
//!requires Human
//!requires Barber
//!requires ValueError
// check
const woman = clientWith(30, 5, "F");
lab.raises(ValueError, () => new Barber(SAM).doJob(woman));
assertEqual(woman.hairLength, 30);

//!id visits
//!name.ru Каждый мастер меняет только своё
//!name.en Each worker changes only their own part
//!hint.ru Маникюр не трогает волосы, а стрижка — ногти.
//!hint.en A manicure leaves the hair alone, and a haircut leaves the nails.
//!requires Manicurist
//!requires Hairdresser
//!requires Barber
// check
lab.law({ visits: lab.listOf(lab.choice("Manicurist", "Hairdresser", "Barber")) }, ({ visits }) => {
  const client = clientWith(20, 10);
  let [hair, nails] = [20, 10];
  for (const worker of visits) {
    new ({ Manicurist, Hairdresser, Barber })[worker](SAM).doJob(client);
    [hair, nails] = worker === "Manicurist" ? [hair, nails - 1] : [hair - 1, nails];
    assertEqual([client.hairLength, client.nailLength], [hair, nails]);
  }
});
