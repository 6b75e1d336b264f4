import { quote, ValueError } from "@lab/text";
import { fitOf, NameIndex } from "../name-index.ts";
import { groupKey } from "../names.ts";
import type { Seat } from "./register.ts";

/** How a teacher names a student: `student` may be a name or an id. */
export interface Naming {
  readonly student: string;
  readonly id?: string | undefined;
  readonly group?: string | undefined;
}

const MAX_CHOICES = 10;

function notOne(student: string, fitting: readonly Seat[]): ValueError {
  const { ru, en } = quote(student);
  const choices = fitting
    .slice(0, MAX_CHOICES)
    .map((seat) => seat.student)
    .join(", ");
  return new ValueError(
    choices
      ? {
          ru: `${ru} подходит нескольким; напишите одно из: ${choices}`,
          en: `${en} fits several students; write one of: ${choices}`,
        }
      : { ru: `в классе нет студента ${ru}`, en: `there is no student ${en} in the class` },
  );
}

/** Gives a function that finds the one student who is named, or throws a `ValueError`. */
export function seatFinder(seats: readonly Seat[]): (naming: Naming) => Seat {
  const names = new NameIndex(seats);
  const labelled = seats.filter(({ student, name }) => student !== name);
  const byLabel = new Map(labelled.map((seat) => [seat.student, seat]));
  const byId = new Map(seats.map((seat) => [seat.id, seat]));
  return ({ student, id, group }) => {
    const label = byLabel.get(student);
    const alike = label
      ? [label]
      : names.closest(student).filter(({ name }) => !fitOf(student, name).isAnother);
    const number = id ?? /^(?:participant|участник)\s*(\d+)$/i.exec(student)?.[1] ?? student;
    const numbered = byId.get(number);
    if (numbered && (alike.length === 0 || alike.includes(numbered) || !id)) return numbered;
    if (numbered) {
      throw new ValueError({
        ru: `номер ${quote(number).ru} носит ${numbered.student}, а не ${quote(student).ru}`,
        en: `the id ${quote(number).en} is that of ${numbered.student}, not of ${quote(student).en}`,
      });
    }
    // Stray work may bear a student's name, and the mark is then meant for the student.
    const listed = alike.filter((seat) => seat.listed);
    const fitting = (listed.length > 0 ? listed : alike).filter(
      (seat) => !(group && seat.group) || groupKey(seat.group) === groupKey(group),
    );
    const exact = fitting.filter(({ name }) => name === student);
    const [only, ...others] = exact.length > 0 ? exact : fitting;
    if (!only || others.length > 0) throw notOne(student || number, fitting);
    // The mark may be a namesake's, who has handed in nothing.
    if (id === undefined || only.id === undefined) return only;
    throw new ValueError({
      ru: `${only.student} носит номер ${quote(only.id).ru}, а не ${quote(id).ru}`,
      en: `${only.student} has the id ${quote(only.id).en}, not ${quote(id).en}`,
    });
  };
}
