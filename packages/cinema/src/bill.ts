import type { Phrase } from "@lab/text";
import { Anime, Cartoon, Movie } from "./movie.ts";

/** A film with its words in both languages. */
export interface Poster {
  readonly movie: Movie;
  readonly name: Phrase;
  readonly director: Phrase;
  readonly country: Phrase;
  readonly technique: Phrase | undefined;
}

const ENGLISH: Readonly<Record<string, string>> = {
  СССР: "USSR",
  США: "USA",
  Япония: "Japan",
  пластилиновый: "plasticine",
  рисованный: "drawn",
};

function poster(name: string, director: string, movie: Movie): Poster {
  const translate = (ru: string) => ({ ru, en: ENGLISH[ru] ?? ru });
  return {
    movie,
    name: { ru: movie.name, en: name },
    director: { ru: movie.director, en: director },
    country: translate(movie.country),
    technique: movie instanceof Cartoon ? translate(movie.technique) : undefined,
  };
}

/** Films of every class, the mildest first. Their ratings are examples, not official ones. */
export const BILL: readonly Poster[] = [
  poster(
    "The Plasticine Crow",
    "Aleksandr Tatarsky",
    new Cartoon({
      name: "Пластилиновая ворона",
      director: "Александр Татарский",
      year: 1981,
      country: "СССР",
      duration: 9,
      ageRating: 0,
      technique: "пластилиновый",
    }),
  ),
  poster(
    "It's a Mad, Mad, Mad, Mad World",
    "Stanley Kramer",
    new Movie({
      name: "Это безумный, безумный, безумный, безумный мир",
      director: "Стэнли Крамер",
      year: 1963,
      country: "США",
      duration: 210,
      ageRating: 6,
    }),
  ),
  poster(
    "Spirited Away",
    "Hayao Miyazaki",
    new Anime({
      name: "Унесённые призраками",
      director: "Хаяо Миядзаки",
      year: 2001,
      duration: 125,
      ageRating: 12,
    }),
  ),
  poster(
    "The Matrix",
    "The Wachowskis",
    new Movie({
      name: "Матрица",
      director: "Вачовски",
      year: 1999,
      country: "США",
      duration: 136,
      ageRating: 16,
    }),
  ),
  poster(
    "Akira",
    "Katsuhiro Otomo",
    new Anime({
      name: "Акира",
      director: "Кацухиро Отомо",
      year: 1988,
      duration: 124,
      ageRating: 18,
    }),
  ),
];
