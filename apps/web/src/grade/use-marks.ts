import {
  assess,
  findSimilar,
  type Gradebook,
  MAX_OUT_OF,
  type Marks,
  manualOf,
  placeTyped,
  type Roster,
  readManual,
  type Saved,
  type Seat,
  type Typed,
  USUAL_OUT_OF,
  withManual,
} from "@lab/gradebook/model";
import { InputError, inFile } from "@lab/text";
import { attempt, readNumber } from "@lab/web-kit/design/index.ts";
import { readBytes } from "@lab/web-kit/files/read.ts";
import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import { useMemo } from "react";
import { save, saved } from "./saved-marks.ts";
import { session } from "./session.ts";

const MAX_BEST = 100;

const WORK_FIRST = {
  ru: "в этой таблице уже есть оценки, поэтому она читается как ваши оценки; сначала добавьте работы",
  en: "this table has marks in it, so it is read as your manual marks; add the work first",
};

/** The assignment that is chosen in Canvas's gradebook. */
export const chosenColumn = atom("");

function readBest(typed: string): number {
  const expected = {
    ru: `целое число от 1 до ${MAX_BEST}`,
    en: `a whole number from 1 to ${MAX_BEST}`,
  };
  return readNumber(typed.trim() || "1", expected, { min: 1, max: MAX_BEST, isWhole: true });
}

function readOutOf(typed: string): number | undefined {
  const expected = { ru: `шкала от 1 до ${MAX_OUT_OF}`, en: `a scale from 1 to ${MAX_OUT_OF}` };
  return typed.trim() ? readNumber(typed, expected, { min: 1, max: MAX_OUT_OF }) : undefined;
}

/** The scale as it is set. A field that cannot be read counts as empty, and gives `error`. */
function scaleOf(typed: Saved, roster: Roster | undefined, chosen: string) {
  const column = roster?.columns.find(({ title }) => title === chosen)?.title;
  const [best, outOf] = [
    attempt(() => readBest(typed.best)),
    attempt(() => readOutOf(typed.outOf)),
  ];
  const usual = roster?.outOf(column) ?? USUAL_OUT_OF;
  const error = best.error ?? outOf.error;
  return { best: best.value ?? 1, outOf: outOf.value ?? usual, usual, column, error };
}

export const useScale = () =>
  scaleOf(useStore(saved), useStore(session).roster?.roster, useStore(chosenColumn));

/** Saves what is typed for these students, in place of what they had. */
export function saveTyped(
  changes: ReadonlyMap<Seat, Pick<Typed, "mark" | "comment" | "outOf">>,
): void {
  const { placed, unplaced } = placeTyped(saved.get().typed, session.get().seats);
  for (const [seat, change] of changes) {
    placed.set(seat, { student: seat.student, id: seat.id, ...change });
  }
  const all = [...placed.values(), ...unplaced];
  save({ typed: all.filter(({ mark, comment }) => mark !== "" || comment !== "") });
}

/** The class's marks. A key press changes one student, and leaves the others as they were. */
export function useMarks(book: Gradebook) {
  const { seats } = useStore(session);
  const { typed } = useStore(saved);
  const { best, outOf } = useScale();
  const assessed = useMemo(() => assess(book, seats, { best, outOf }), [book, seats, best, outOf]);
  const similar = useMemo(() => findSimilar(assess(book, seats)), [book, seats]);
  return useMemo(() => {
    const { placed, unplaced } = placeTyped(typed, seats);
    const students = assessed.map((each) => {
      const own = placed.get(each.seat);
      return withManual(each, own && manualOf(own, outOf));
    });
    const marks: Marks = { ...book, students, similar };
    return { marks, assessed, placed, unplaced };
  }, [book, seats, assessed, similar, typed, outOf]);
}

/** Takes a `--manual` file's marks, and keeps those of the students whom it does not name. */
export async function importManual(file: File): Promise<void> {
  const bytes = await readBytes(file);
  const { work, seats, roster } = session.get();
  if (work.length === 0) throw new InputError(WORK_FIRST, { file: file.name });
  const { outOf } = scaleOf(saved.get(), roster?.roster, chosenColumn.get());
  const manual = inFile(file.name, () => readManual(bytes, seats, outOf));
  const typed = Array.from(manual, ([seat, { mark, comment }]) => {
    return [seat, { mark: String(mark ?? ""), comment, outOf }] as const;
  });
  saveTyped(new Map(typed));
}
