import type { ReactNode } from "react";
import { type Marks, standingsOf } from "../marks/marks.ts";
import type { Student } from "../marks/students.ts";
import { STANDING_WORDS, STANDINGS } from "../marks/wording.ts";
import { summarize } from "../summary.ts";
import { numberIn, TITLES } from "../wording.ts";
import { Fold } from "./fold.tsx";
import { useSetting } from "./setting.ts";

const MAX_STUMBLES = 7;
const MAX_NAMED = 50;

/** Shows a student's name as the way to their work. */
export type Link = (student: Student) => ReactNode;

/** How many students stand where, and the mean. */
export function Totals({ marks }: { marks: Marks }) {
  const { say, language } = useSetting();
  const { counts, mean, outOf } = standingsOf(marks);
  return (
    <ul className="totals">
      {STANDINGS.map((standing) => (
        <li key={standing} className={`card ${standing}`}>
          <b>{counts[standing]}</b> {say(STANDING_WORDS[standing])}
        </li>
      ))}
      <li className="card">
        <b>
          {mean === undefined ? "—" : `${numberIn(mean, language)}/${numberIn(outOf, language)}`}
        </b>{" "}
        {say(TITLES.mean)}
      </li>
    </ul>
  );
}

export function Chart({ marks }: { marks: Marks }) {
  const { say } = useSetting();
  const { bins } = standingsOf(marks);
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  return (
    <section className="card">
      <h2>{say({ ru: "Оценки", en: "Marks" })}</h2>
      <p className="dim">
        {say({ ru: "Сколько студентов получили каждую оценку", en: "Students at each mark" })}
      </p>
      <ol className="chart">
        {bins.map(({ label, count }) => (
          <li key={label}>
            <span className="dim">{label}</span>
            <i style={{ height: 1 + Math.round((160 * count) / tallest) }} />
            <b>{count > 0 && count}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The checks that failed most often. Each opens to show who failed it. */
export function Stumbles({ marks, link }: { marks: Marks; link: Link }) {
  const { say } = useSetting();
  const { stumbles, exercises, counts } = summarize(marks);
  const items = stumbles.slice(0, MAX_STUMBLES).map(({ exercise, name, rows }) => {
    const failed = new Set(rows);
    const students = marks.students.filter((each) => each.rows.some((row) => failed.has(row)));
    const summary = (
      <summary>
        <span>
          {exercises.length > 1 && <span className="dim">{exercise} </span>}
          {name}
        </span>
        <b>{rows.length}</b>
        <i
          style={{ width: `${Math.ceil((100 * rows.length) / (counts.passed + counts.failed))}%` }}
        />
      </summary>
    );
    return (
      <Fold key={`${exercise}/${name}`} className="stumble" summary={summary}>
        <p>
          {students.slice(0, MAX_NAMED).map((student) => (
            <span key={student.seat.student}>{link(student)}</span>
          ))}
          {students.length > MAX_NAMED && "…"}
        </p>
      </Fold>
    );
  });
  const about =
    items.length > 0
      ? { ru: "Откройте проверку, чтобы увидеть, у кого", en: "Open a check to see who failed it" }
      : { ru: "Ни одна проверка не провалена", en: "No check was failed" };
  return (
    <section className="card">
      <h2>{say(TITLES.stumbles)}</h2>
      <p className="dim">{say(about)}</p>
      {items}
    </section>
  );
}
