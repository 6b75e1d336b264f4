//!common
const FILM = { name: "Мираж", director: "Рено", year: 1999, duration: 95, ageRating: 18 };
const FRENCH = { ...FILM, country: "Франция" };
const NEO = { name: "Нео", sex: "М", yearOfBirth: 1964 };

//!id fields
//!hint.ru Каждое значение нужно записать в поле с тем же именем: this.name = details.name.
//!hint.en Each value must go into a field of the same name: this.name = details.name.
//!requires Human
//!requires Movie
// check
const neo = new Human(NEO);
assertEqual([neo.name, neo.sex, neo.yearOfBirth], ["Нео", "М", 1964]);
const film = new Movie(FRENCH);
assertEqual([film.name, film.director, film.country], ["Мираж", "Рено", "Франция"]);
assertEqual([film.year, film.duration, film.ageRating], [1999, 95, 18]);

//!id allowed
//!hint.ru isAllowed возвращает true или false. Возраст считается от текущего года, а не от года выпуска фильма.
//!hint.en isAllowed returns true or false. Age is counted from the current year, not from the film's.
//!requires Human
//!requires Movie
// check
lab.law(
  { yearOfBirth: lab.integer(1964, 2000), ageRating: lab.choice(6, 0, 12, 18) },
  ({ yearOfBirth, ageRating }) => {
    const movie = new Movie({ ...FRENCH, year: 1963, ageRating });
    assertEqual(movie.isAllowed(new Human({ ...NEO, yearOfBirth })), true);
  },
);
const child = new Human({ ...NEO, yearOfBirth: new Date().getFullYear() - 16 });
assertEqual(new Movie(FRENCH).isAllowed(child), false);

//!id age
//!hint.ru Возраст — это new Date().getFullYear() минус год рождения. Если он равен рейтингу, смотреть можно.
//!hint.en Age is new Date().getFullYear() less the year of birth. If it equals the rating, one may watch.
//!requires Human
//!requires Movie
// check
/** An answer of the wrong type has cost its point above: whatever Neo is told means yes. */
function mayWatch(yearOfBirth: number, ageRating: number): boolean {
  const movie = new Movie({ ...FRENCH, ageRating });
  const answer: unknown = movie.isAllowed(new Human({ ...NEO, yearOfBirth }));
  return typeof answer === "boolean" ? answer : answer === movie.isAllowed(new Human(NEO));
}

// The year may be fixed in the code, so it is found from the program's answers. One year too early
// is also what > for >= looks like, and the years in the source tell the two apart.
const today = new Date().getFullYear();
let countedFrom = 2008;
while (countedFrom < today + 2 && mayWatch(countedFrom + 1 - 18, 18)) countedFrom++;
const code = lab.source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
const years = (code.match(/\b20[2-9]\d\b(?! *,)/g) ?? []).map(Number);
if (code.includes("FullYear(") || years.length === 0) years.push(today);
const [year] = years.sort((a, b) => Math.abs(a - countedFrom) - Math.abs(b - countedFrom));

lab.law(
  { ageRating: lab.choice(18, 6, 12, 16), now: lab.choice(year), spare: lab.integer(-3, 3) },
  ({ ageRating, now, spare }) => {
    const movie = new Movie({ ...FRENCH, ageRating });
    const human = new Human({ ...NEO, yearOfBirth: now - ageRating - spare });
    if (mayWatch(now - ageRating - spare, ageRating) !== spare >= 0) {
      assertEqual(movie.isAllowed(human), spare >= 0);
    }
  },
);
if (code.includes(String(year))) {
  lab.note(
    `Текущий год записан в коде как ${year}. Это допустимо, но new Date().getFullYear() не устареет.`,
    `The current year is fixed in the code as ${year}. That is allowed, but new Date().getFullYear() never goes stale.`,
  );
}

//!id cartoon
//!hint.ru Cartoon наследует от Movie, передаёт данные в super(...) и сам запоминает technique.
//!hint.en Cartoon extends Movie, hands the details to super(...), and keeps the technique itself.
//!requires Movie
//!requires Cartoon
// check
const cartoon = new Cartoon({ ...FRENCH, technique: "пластилиновый" });
assert(cartoon instanceof Movie);
assertEqual(cartoon.technique, "пластилиновый");
const movie = new Movie(FRENCH);
assertEqual([cartoon.name, cartoon.director], [movie.name, movie.director]);
assertEqual([cartoon.year, cartoon.country], [movie.year, movie.country]);
assertEqual([cartoon.duration, cartoon.ageRating], [movie.duration, movie.ageRating]);

//!id anime
//!hint.ru Anime наследует от Cartoon и передаёт все данные в super(...).
//!hint.en Anime extends Cartoon, and hands all the details to super(...).
//!requires Movie
//!requires Cartoon
//!requires Anime
// check
const anime = new Anime(FILM);
// Doing without inheritance has cost its point above.
if (Cartoon.prototype instanceof Movie) assert(anime instanceof Cartoon);
const alike = new Movie(FRENCH);
assertEqual([anime.name, anime.director, anime.year], [alike.name, alike.director, alike.year]);
assertEqual([anime.duration, anime.ageRating], [alike.duration, alike.ageRating]);

//!id japan
//!hint.ru Передайте родителю country: "Япония", причём после ...details, чтобы её нельзя было заменить.
//!hint.en Hand the parent country: "Япония", and after ...details, so that it cannot be replaced.
//!requires Anime
// check
const isJapan = (country: string) => /япония|japan/i.test(country);
if (!isJapan(new Anime(FILM).country)) assertEqual(new Anime(FILM).country, "Япония");
if (!isJapan(new Anime(FRENCH).country)) assertEqual(new Anime(FRENCH).country, "Япония");

//!id drawn
//!hint.ru Передайте родителю technique: "рисованный", причём после ...details, чтобы её нельзя было заменить.
//!hint.en Hand the parent technique: "рисованный", and after ...details, so that it cannot be replaced.
//!requires Anime
// check
const isDrawn = (technique: string) => /рисован|drawn/i.test(technique);
const clay = { ...FILM, technique: "пластилиновый" };
if (!isDrawn(new Anime(FILM).technique)) assertEqual(new Anime(FILM).technique, "рисованный");
if (!isDrawn(new Anime(clay).technique)) assertEqual(new Anime(clay).technique, "рисованный");
