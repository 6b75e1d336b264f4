import { claimsOf, EXTENSIONS, findTasks } from "@lab/checker";

const FILES = ["statement.ru.md", "statement.en.md", "checks.py", "checks.ts", "solution-other.py"];
const MIN_MISTAKES = 5;

/**
 * What a built-in lesson lacks. A teacher's own lesson may do with less.
 * @param {import("@lab/checker").Lesson} lesson
 * @param {import("@lab/checker").LessonSource} published
 * @returns {string[]}
 */
export function gapsIn(lesson, published) {
  const blocks = lesson.runtimes.flatMap((runtime) => lesson.suite(runtime).blocks);
  const mistakes = claimsOf(lesson).filter(({ kind }) => kind === "mistake");
  const [ru, en] = [lesson.statement("ru"), lesson.statement("en")];
  /** @param {import("@lab/checker").RuntimeName} runtime */
  const markScheme = (runtime) =>
    lesson
      .suite(runtime)
      .blocks.map(({ id, points }) => `${id} ${points}`)
      .join(", ");
  return [
    ...FILES.filter((name) => !(name in lesson.files)).map((name) => `${name} is missing`),
    ...Object.keys(published.files)
      .filter((name) => /solution|mistake/.test(name))
      .map((name) => `${name} is published`),
    ...blocks
      .filter(({ name }) => !name || name.ru === name.en)
      .map(({ file, line }) => `${file}:${line}: the check needs a name in both languages`),
    ...lesson.runtimes
      .filter(
        (runtime) => mistakes.filter((m) => m.program.runtime === runtime).length < MIN_MISTAKES,
      )
      .map((runtime) => `there are fewer than ${MIN_MISTAKES} known mistakes in ${runtime}`),
    ...(new Set(lesson.runtimes.map(markScheme)).size === 1
      ? []
      : [`the languages' checks differ:\n${lesson.runtimes.map(markScheme).join("\n")}`]),
    ...(/^\/\/!(name|points)/m.test(lesson.files["checks.ts"] ?? "")
      ? ["checks.ts should take its names and points from checks.py"]
      : []),
    ...(ru.hints.length > 1 && ru.hints.length === en.hints.length
      ? []
      : ["both statements need the same hints, in two steps or more"]),
  ];
}

/**
 * The starters and solutions that are not recognised when they are saved under the lesson's id.
 * @param {import("@lab/checker").Lesson} lesson
 * @param {import("@lab/checker").Known} meta
 * @returns {string[]}
 */
export function strangersIn(lesson, meta) {
  return claimsOf(lesson).flatMap(({ kind, title, program }) => {
    const entry = `${meta.id}.${EXTENSIONS[program.runtime]}`;
    const isKnown = kind === "mistake" || findTasks({ ...program, entry }, [meta]).length > 0;
    return isKnown ? [] : [`${title.en}, but is not recognised as ${entry}`];
  });
}
