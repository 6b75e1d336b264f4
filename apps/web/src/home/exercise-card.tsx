import type { Exercise } from "virtual:exercises";
import { Badge, Icon } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { Link } from "wouter";
import type { Progress } from "../drafts/progress.ts";
import { Emblem } from "./emblem.tsx";
import styles from "./exercise-card.module.css";

export function Standing({ stage, best }: Progress) {
  const say = useSay();
  if (stage === "new") return null;
  if (stage === "solved") {
    return (
      <Badge tone="good">
        <Icon name="check" />
        {say({ ru: "Решено", en: "Solved" })}
      </Badge>
    );
  }
  const started = say({ ru: "Начато", en: "Started" });
  return (
    <Badge tone="warn">{best > 0 ? `${started} · ${Math.floor(best * 100)}%` : started}</Badge>
  );
}

export function ExerciseCard({ meta, progress }: { meta: Exercise["meta"]; progress: Progress }) {
  const say = useSay();
  return (
    <li className={styles.card} data-progress={progress.stage}>
      <div className={styles.top}>
        <Emblem id={meta.id} size={60} />
        <Standing {...progress} />
        <span className={styles.number}>{meta.order}</span>
      </div>
      <h3>
        <Link href={`/${meta.id}`}>{say(meta.title)}</Link>
      </h3>
      <p className={styles.summary}>{say(meta.summary)}</p>
      <p className={styles.ideas}>
        {meta.ideas.map((idea) => (
          <Badge key={idea.en} tone="accent">
            {say(idea)}
          </Badge>
        ))}
      </p>
    </li>
  );
}
