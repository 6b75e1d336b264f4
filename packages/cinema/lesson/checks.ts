//!common
const FILM = { name: "Мираж", director: "Рено", year: 1999, duration: 95, ageRating: 12 };

function fieldsOf(thing: object, like: object) {
  return Object.fromEntries(Object.keys(like).map((key) => [key, Reflect.get(thing, key)]));
}

function viewer(age: number) {
  return new Human({ name: "Нео", sex: "М", yearOfBirth: new Date().getFullYear() - age });
}

//!id fields
//!name.ru Фильм и человек хранят свои данные
//!name.en A film and a person keep their details
//!hint.ru Каждое значение нужно записать в поле с тем же именем: this.name = details.name.
//!hint.en Each value must go into a field of the same name: this.name = details.name.
//!requires Human
//!requires Movie
// check
const person = { name: "Нео", sex: "М", yearOfBirth: 1964 };
assertEqual(fieldsOf(new Human(person), person), person);
const details = { ...FILM, country: "Франция" };
assertEqual(fieldsOf(new Movie(details), details), details);

//!id allowed
//!name.ru Взрослому фильм разрешён
//!name.en An adult may watch
//!hint.ru isAllowed возвращает true или false. Возраст считается от текущего года, а не от года выпуска фильма.
//!hint.en isAllowed returns true or false. Age is counted from the current year, not from the film's.
//!requires Human
//!requires Movie
// check
lab.law({ age: lab.integer(30, 80), ageRating: lab.choice(6, 0, 12, 18) }, ({ age, ageRating }) => {
  const movie = new Movie({ ...FILM, year: 1963, country: "США", ageRating });
  assertEqual(movie.isAllowed(viewer(age)), true);
});

//!id age
//!name.ru Рейтинг — наименьший допустимый возраст
//!name.en The rating is the least age allowed
//!hint.ru Возраст — это new Date().getFullYear() минус год рождения. Если он равен рейтингу, смотреть можно.
//!hint.en Age is new Date().getFullYear() less the year of birth. If it equals the rating, one may watch.
//!points 3
//!requires Human
//!requires Movie
// check
lab.law(
  { ageRating: lab.choice(6, 12, 16, 18), spare: lab.integer(-3, 3) },
  ({ ageRating, spare }) => {
    const movie = new Movie({ ...FILM, country: "США", ageRating });
    assertEqual(movie.isAllowed(viewer(ageRating + spare)), spare >= 0);
  },
);

//!id cartoon
//!name.ru Мультфильм — это фильм с техникой
//!name.en A cartoon is a film with a technique
//!hint.ru Cartoon наследует от Movie, передаёт данные в super(...) и сам запоминает technique.
//!hint.en Cartoon extends Movie, hands the details to super(...), and keeps the technique itself.
//!points 2
//!requires Movie
//!requires Cartoon
// check
const clay = { ...FILM, country: "Франция", technique: "пластилиновый" };
assert(new Cartoon(clay) instanceof Movie);
assertEqual(fieldsOf(new Cartoon(clay), clay), clay);

//!id anime
//!name.ru Аниме — это мультфильм
//!name.en An anime is a cartoon
//!hint.ru Anime наследует от Cartoon и передаёт все данные в super(...).
//!hint.en Anime extends Cartoon, and hands all the details to super(...).
//!requires Cartoon
//!requires Anime
// check
assert(new Anime(FILM) instanceof Cartoon);
assertEqual(fieldsOf(new Anime(FILM), FILM), FILM);

//!id japan
//!name.ru Аниме всегда из Японии
//!name.en An anime is always from Japan
//!hint.ru Передайте родителю country: "Япония", причём после ...details, чтобы её нельзя было заменить.
//!hint.en Hand the parent country: "Япония", and after ...details, so that it cannot be replaced.
//!requires Anime
// check
for (const offered of [FILM, { ...FILM, country: "Франция" }]) {
  const country = Reflect.get(new Anime(offered), "country");
  if (!/япония|japan/i.test(String(country))) assertEqual(country, "Япония");
}

//!id drawn
//!name.ru Аниме всегда рисованное
//!name.en An anime is always drawn
//!hint.ru Передайте родителю technique: "рисованный", причём после ...details, чтобы её нельзя было заменить.
//!hint.en Hand the parent technique: "рисованный", and after ...details, so that it cannot be replaced.
//!requires Anime
// check
for (const offered of [FILM, { ...FILM, technique: "пластилиновый" }]) {
  const technique = Reflect.get(new Anime(offered), "technique");
  if (!/рисован|drawn/i.test(String(technique))) assertEqual(technique, "рисованный");
}
