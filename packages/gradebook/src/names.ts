// What the name of a person, a group or a folder says about itself.
import { fold } from "@lab/text";

const ASSIGNMENT =
  /^(labs?|laba|hw|homeworks?|weeks?|lessons?|lectures?|seminars?|sem|practice|assignments?|дз|лр|лаб[аы]?|лабораторная|домашка|домашнее|неделя|урок|занятие|лекция|семинар|практика)$/;
const OTHER_WORK =
  /^(tasks?|ex|exercises?|problems?|solutions?|answers?|submissions?|handins?|drafts|works?|class|term|project|code|python|oop|main|base|src|app|lib|utils|helpers|models?|classes|init|index|tests?|final|late|copy|new|old|first|second|try|attempt|version|draft|backup|starter|template|examples?|fixed|v|docs?|list|roster|readme|statement|checks|notes|задач[аи]|задани[ея]|упражнение|решени[ея]|работ[аы]|вариант|проект|код|ооп|копия|версия|заготовка|пример|попытка|черновик|старое|новое|список|условие|ведомость|черновики)$/;
const GROUP = /^(groups?|teams?|sections?|групп[аы]|гр|подгруппа|команда|бригада|класс|поток)$/;
const SURNAME =
  /^\p{L}{2,}([ое]ва?|[иы]на?|[сц]к(ий|ая)|нко|[ую]к|ян|[oe]va?|ina?|sk(iy|y|aya)|nko)$/u;

/** `Иванова_Анна2` is `иванова`, `анна` and `2`. Downloads drop the apostrophe of `O'Neil`. */
export const wordsOf = (name: string): string[] =>
  fold(name)
    .replace(/['’`]/g, "")
    .match(/\p{L}+|\d+/gu) ?? [];

export const isNumber = (word: string) => /^\d/.test(word);
export const isWorkWord = (word: string) => ASSIGNMENT.test(word) || OTHER_WORK.test(word);

/** The words that may name somebody: `Иванова лаб 2` has one. */
export const ownWords = (name: string) =>
  wordsOf(name).filter((word) => !isNumber(word) && !isWorkWord(word));

/** `task 2`, `решение`, `src`: it names a piece of work, and nobody. */
export const isWorkName = (name: string) => /\p{L}/u.test(name) && ownWords(name).length === 0;

/** `lab3`, `ДЗ 2 — списки`: one of a term's assignments. */
export const isAssignmentName = (name: string) =>
  /\d/.test(name) && wordsOf(name).some((word) => ASSIGNMENT.test(word));

/** `Команда 2`, `Default group`. */
export const saysGroup = (name: string) => wordsOf(name).some((word) => GROUP.test(word));

/** `Группа 2`, `ИУ7-31Б`, `Б01-001`, `10А`. */
export const isGroupName = (name: string) =>
  saysGroup(name) ||
  (!isWorkName(name) && /^(\p{Lu}{1,5}[- ]?\d[\d\p{Lu}.\- ]*|\d{1,3}[- ]?\p{L})$/u.test(name));

/** A group's name without the word "group", in one spelling. */
export const groupKey = (name: string) =>
  wordsOf(name)
    .filter((word) => !GROUP.test(word))
    .join(" ");

/** Whether a word of it ends as Russian surnames do. */
export const hasSurname = (name: string) => ownWords(name).some((word) => SURNAME.test(word));

/** A surname, or a few capitalised words that say nothing of work or groups. */
export const isPersonName = (name: string) =>
  !saysGroup(name) &&
  (hasSurname(name) ||
    (/^\p{Lu}[\p{L}'’-]*([ _.,]+\p{Lu}[\p{L}'’-]*){1,3}\.?$/u.test(name) &&
      !wordsOf(name).some(isWorkWord)));

// One fixed locale gives every machine the same order, with 2 before 10.
const collator = new Intl.Collator("ru", { numeric: true });

export const compareNames = (a: string, b: string) =>
  collator.compare(a, b) || Number(a > b) - Number(a < b);

/** Each one's name, with its id, its group or its place after it where it has a namesake. */
export function labelsOf(
  people: readonly { name: string; id?: string | undefined; group?: string | undefined }[],
): string[] {
  const counts = new Map<string, number>();
  for (const { name } of people) counts.set(name, (counts.get(name) ?? 0) + 1);
  const taken = new Set<string>();
  return people.map(({ name, id, group }) => {
    const mark = counts.get(name) === 1 ? undefined : (id ?? group);
    const wanted = mark === undefined ? name : `${name} (${mark})`;
    let label = wanted;
    for (let copy = 2; taken.has(label); copy++) label = `${wanted} (${copy})`;
    taken.add(label);
    return label;
  });
}
