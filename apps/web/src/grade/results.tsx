import type { Gradebook, Seat, Student, Typed } from "@lab/gradebook/model";
import { ClassView, SettingContext, STYLE, Totals } from "@lab/gradebook/view";
import { defineReplay } from "@lab/pygame/player";
import type { Phrase } from "@lab/text";
import { Button, Note } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useStore } from "@nanostores/react";
import { memo, useCallback, useMemo, useState } from "react";
import { exercises } from "../course/exercises.ts";
import { Downloads } from "./downloads.tsx";
import styles from "./grade.module.css";
import { ReviewDesk } from "./review-desk.tsx";
import { isAtRisk } from "./saved-marks.ts";
import { StudentList } from "./student-list.tsx";
import { useMarks, useScale } from "./use-marks.ts";

defineReplay();

/** The students who are being gone through, and the one on the desk. */
interface Round {
  readonly seats: readonly Seat[];
  readonly start: Seat;
}

function Listing({ about, typed }: { about: Phrase; typed: readonly Typed[] }) {
  const say = useSay();
  if (typed.length === 0) return null;
  const names = typed.map(({ student, mark, outOf }) =>
    mark ? `${student} (${mark}/${outOf})` : student,
  );
  return <Note tone="warn">{`${say(about)}: ${names.join(", ")}`}</Note>;
}

/** A course's site holds its lessons without their hidden checks. */
function LackingChecks({ book }: { book: Gradebook }) {
  const say = useSay();
  const isLacking = (id: string) => {
    const checks = book.rows.flatMap((row) => (row.exercise === id ? row.checks : []));
    return checks.length > 0 && !checks.some(({ hidden }) => hidden);
  };
  const titles = exercises
    .filter(({ meta, hiddenChecks }) => hiddenChecks && isLacking(meta.id))
    .map(({ meta }) => say(meta.title))
    .join(", ");
  if (!titles) return null;
  return (
    <Note tone="warn" role="alert">
      {say({
        ru: `Оценки поставлены без скрытых проверок: на сайте их нет. Перетащите сюда папки своих уроков: ${titles}`,
        en: `These marks leave out the hidden checks, which are not on the site. Drop your lessons' folders here: ${titles}`,
      })}
    </Note>
  );
}

/** A graded class, with a desk for the marks that a person gives. */
export const Results = memo(function Results({ book }: { book: Gradebook }) {
  const say = useSay();
  const { marks, assessed, placed, unplaced } = useMarks(book);
  const { outOf } = useScale();
  const atRisk = useStore(isAtRisk);
  const [round, setRound] = useState<Round>();
  const setting = useMemo(() => ({ language: book.language, medium: "page" }) as const, [book]);
  const open = useCallback((start: Seat, seats: readonly Seat[]) => setRound({ start, seats }), []);

  const toReview = assessed.filter(({ status }) => status === "review").map(({ seat }) => seat);
  const waiting = marks.students.filter(({ status }) => status === "review");
  const [next] = waiting;
  const link = ({ seat }: Student) => (
    <button
      type="button"
      className={styles.link}
      onClick={() => open(seat, toReview.includes(seat) ? toReview : [seat])}
    >
      {seat.student}
    </button>
  );
  const unfit = marks.students.flatMap(({ seat, manual }) => {
    const typed = placed.get(seat);
    return typed?.mark.trim() && (manual?.mark === undefined || typed.outOf !== outOf) ? typed : [];
  });

  return (
    <SettingContext value={setting}>
      <style>{STYLE}</style>
      <div className="gradebook">
        <Totals marks={marks} />
        <LackingChecks book={book} />
        {atRisk && (
          <Note tone="warn" role="alert">
            {say({
              ru: "Ваши оценки не сохраняются: хранилище браузера заполнено или закрыто. Выгрузите их, прежде чем закрыть вкладку.",
              en: "Your marks are not being saved: the browser's storage is full or blocked. Export them before you close this tab.",
            })}
          </Note>
        )}
        <Listing
          about={{
            ru: `Эти оценки поставлены не по шкале из ${outOf}; проверьте их`,
            en: `These marks were not given on a scale of ${outOf}; look at them again`,
          }}
          typed={unfit}
        />
        <Listing
          about={{
            ru: "Эти ваши оценки сохранены, но таких студентов сейчас в классе нет",
            en: "These marks of yours are kept, but the class now has no such students",
          }}
          typed={unplaced}
        />
        <Downloads marks={marks}>
          {next && (
            <Button variant="primary" icon="edit" onClick={() => open(next.seat, toReview)}>
              {say({ ru: `Посмотреть работы: ${waiting.length}`, en: `Review ${waiting.length}` })}
            </Button>
          )}
        </Downloads>
        <ClassView marks={marks} link={link}>
          <StudentList students={marks.students} onOpen={open} />
        </ClassView>
      </div>
      {round && (
        <ReviewDesk
          {...round}
          students={marks.students}
          typed={placed}
          onClose={() => setRound(undefined)}
        />
      )}
    </SettingContext>
  );
});
