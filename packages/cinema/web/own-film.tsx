import { Anime, BILL, Cartoon, type Human, Movie, type Poster } from "@lab/cinema";
import { type Phrase, verbatim } from "@lab/text";
import {
  Aside,
  attempt,
  Card,
  Choice,
  ErrorText,
  Slider,
  Stack,
  TextField,
} from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useState } from "react";
import styles from "./cinema.module.css";
import { Playbill } from "./playbill.tsx";

const CLASSES = { Movie, Cartoon, Anime };
const OPTIONS = (["Movie", "Cartoon", "Anime"] as const).map((value) => ({ value, label: value }));
const MAX_RATING = 21;

const FRANCE = { ru: "Франция", en: "France" };
const PUPPET = { ru: "кукольный", en: "puppet" };
const WORDS = [FRANCE, PUPPET, ...BILL.flatMap(({ country, technique }) => [country, technique])];

const translate = (ru: string): Phrase => WORDS.find((word) => word?.ru === ru) ?? { ru, en: ru };

function posterOf(movie: Movie): Poster {
  return {
    movie,
    name: verbatim(movie.name),
    director: translate(movie.director),
    country: translate(movie.country),
    technique: movie instanceof Cartoon ? translate(movie.technique) : undefined,
  };
}

/** The same details given to each class in turn, to see which of them it keeps. */
export function OwnFilm({ viewer, year }: { viewer: Human | undefined; year: number }) {
  const say = useSay();
  const [kind, setKind] = useState<keyof typeof CLASSES>("Cartoon");
  const [typed, setTyped] = useState<string>();
  const [ageRating, setAgeRating] = useState(14);
  const name = typed ?? say({ ru: "Месть конструктора", en: "The Constructor Returns" });
  const details = {
    name,
    ageRating,
    year,
    director: "-",
    duration: 90,
    country: FRANCE.ru,
    technique: PUPPET.ru,
  };
  const { value: movie, error } = attempt(() => new CLASSES[kind](details));

  return (
    <Card className={styles.studio}>
      <Stack>
        <TextField
          label={say({ ru: "Ваш фильм", en: "Your own film" })}
          value={name}
          onChange={setTyped}
        />
        <Choice
          label={say({ ru: "Класс", en: "Class" })}
          options={OPTIONS}
          value={kind}
          onChange={setKind}
        />
        <Slider
          label={say({ ru: "Рейтинг", en: "Age rating" })}
          max={MAX_RATING}
          shown={`${ageRating}+`}
          value={ageRating}
          onChange={setAgeRating}
        />
        <Aside>
          {say({
            ru: "Студия снимает кукол во Франции. Но у Movie нет техники, а Anime знает свою страну и технику само.",
            en: "The studio films puppets in France. But a Movie has no technique, and an Anime knows its own country and technique.",
          })}
        </Aside>
      </Stack>
      {movie && <Playbill poster={posterOf(movie)} {...{ viewer, year }} />}
      <ErrorText error={error} />
    </Card>
  );
}
