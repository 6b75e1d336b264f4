import { describeAdmission, type Human, type Poster } from "@lab/cinema";
import { Icon } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { Artwork } from "./artwork.tsx";
import styles from "./cinema.module.css";

interface PlaybillProps {
  poster: Poster;
  /** The film whose picture it carries. */
  picture?: string;
  viewer: Human | undefined;
  year: number;
}

/** A film's poster, with the answer at the door on its ticket stub. */
export function Playbill({ poster, picture, viewer, year }: PlaybillProps) {
  const say = useSay();
  const { movie, name, director, country, technique } = poster;
  const allowed = viewer && movie.isAllowed(viewer, year);
  const facts = [technique, movie.kind].flatMap((fact) => (fact ? say(fact) : []));
  return (
    <article className={styles.poster} data-allowed={allowed}>
      <Artwork of={picture} />
      <b className={styles.rating}>{movie.ageRating}+</b>
      <div className={styles.credits}>
        <code>{movie.constructor.name}</code>
        <b>{say(name)}</b>
        <p>
          {facts.join(" ")}, {say(country)}, {movie.year}
        </p>
        <p>
          {say(director)}, {movie.duration} {say({ ru: "мин", en: "min" })}
        </p>
      </div>
      <p className={styles.stub}>
        {viewer && <Icon name={allowed ? "check" : "close"} />}
        {say(
          viewer ? describeAdmission(movie, viewer, year) : { ru: "нет зрителя", en: "no viewer" },
        )}
      </p>
    </article>
  );
}
