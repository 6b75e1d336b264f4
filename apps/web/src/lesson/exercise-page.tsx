import type { Exercise } from "virtual:exercises";
import { use } from "react";
import { useLanguage, useSay } from "../language/language.ts";
import { Pane } from "../shell/pane.tsx";
import styles from "./exercise-page.module.css";
import { lessonOf, playgroundOf } from "./loading.ts";
import { Markdown } from "./markdown.tsx";

function Statement({ exercise }: { exercise: Exercise }) {
  return <Markdown text={use(lessonOf(exercise)).statement(useLanguage()).body} />;
}

function Playground({ exercise }: { exercise: Exercise }) {
  const [{ default: View }, { samples }] = use(playgroundOf(exercise));
  return <View samples={samples} />;
}

export default function ExercisePage({ exercise }: { exercise: Exercise }) {
  const say = useSay();
  return (
    <>
      <title>{`${say(exercise.meta.title)} · OOP Lab`}</title>
      <h1 className={styles.title}>{say(exercise.meta.title)}</h1>
      <div className={styles.spread}>
        <section className={styles.statement} aria-label={say({ ru: "Условие", en: "Statement" })}>
          <Pane>
            <Statement exercise={exercise} />
          </Pane>
        </section>
        <section className={styles.work} aria-label={say({ ru: "Песочница", en: "Playground" })}>
          <Pane>
            <Playground exercise={exercise} />
          </Pane>
        </section>
      </div>
    </>
  );
}
