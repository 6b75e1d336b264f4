import { type Language, type Phrase, verbatim, visible } from "@lab/text";
import type { Block } from "../check-file.ts";
import type { Limits } from "../limits.ts";
import { locate, type Program } from "../program.ts";
import type { Declaration, Outcome, Problem } from "../protocol.ts";
import type { CheckResult, Fact } from "../report.ts";
import { findSlip } from "./slips.ts";
import { summaryOf } from "./summaries.ts";

/** What is the same for every problem of one submission. */
export interface Setting {
  readonly program: Program;
  readonly limits: Limits;
  readonly language: Language;
  readonly declarations: readonly Declaration[];
}

/** The block that met the problem, if it was not the program alone, and what else was seen. */
interface Evidence {
  readonly block?: Block;
  readonly picture?: string | undefined;
  readonly printed?: Outcome["printed"];
}

type Labelled = readonly [label: Phrase, text: string | null | undefined];

/** A block's hint is about its subject, so it would mislead after, say, a time limit. */
const HINTED: readonly Problem["kind"][] = [
  "mismatch",
  "said",
  "unraised",
  "exception",
  "undeclared",
];

const MAX_FACT_LINES = 100;
const MAX_LINE_LENGTH = 400;

/** Long text keeps its start and its end, where an answer usually is. */
function tidy(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const half = MAX_FACT_LINES / 2;
  const kept =
    lines.length > MAX_FACT_LINES ? lines.toSpliced(half, lines.length - 2 * half, "…") : lines;
  const cut = (line: string) =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
  return visible(kept.map(cut).join("\n"));
}

function placeName(program: Program, at: number): Phrase {
  const { line, cell } = locate(program, at);
  if (cell === undefined) return { ru: `Строка ${line}`, en: `Line ${line}` };
  return { ru: `Ячейка ${cell}, строка ${line}`, en: `Cell ${cell}, line ${line}` };
}

/**
 * A wrong value has no line of its own. The nearest is where the function that was called starts,
 * or the first method on the call's path that the object's own class has, or else the first of all.
 */
function lineOfAnswer({ path, call }: Problem, declarations: readonly Declaration[]) {
  const lineOf = (step = "") => {
    const [owner, method] = step.split(".");
    const found = declarations.findLast(({ name }) => name === owner);
    if (method) return found?.methods.find(({ name }) => name === method)?.line;
    return found?.kind === "function" ? found.line : undefined;
  };
  const steps = path ?? [];
  const own = steps.filter((step) => step.split(".")[0] === steps[0]?.split(".")[0]);
  const called = /^([\w$]+)\(/.exec(call ?? "")?.[1];
  return [called, ...own, ...steps].map(lineOf).find((line) => line !== undefined);
}

function comparison(problem: Problem, block: Block | undefined): Labelled[] {
  const { kind, call, operator, expected, actual, checkLine, values, example, path } = problem;
  const statement = checkLine ? block?.source.split("\n")[checkLine - 1]?.trim() : undefined;
  const raising = /^lab\.raises\(\w+, (?:lambda:|\(\) =>) (.*)\);?$/.exec(statement ?? "")?.[1];
  const isTelling = !problem.run && kind !== "said" && kind !== "unchecked";
  const relation = /^(===?|is)$/.test(operator ?? "==") ? "" : `${operator} `;
  return [
    [{ ru: "Вызов", en: "Call" }, isTelling ? call || raising || statement : undefined],
    [{ ru: "Где", en: "Where" }, isTelling && !example ? values?.join(", ") : undefined],
    [{ ru: "Ожидалось", en: "Expected" }, expected && relation + expected],
    [{ ru: "Получено", en: "Got" }, actual],
    [{ ru: "Путь вызова", en: "Call path" }, path?.[1] && path.join(" → ")],
  ];
}

function wholeRun({ run }: Problem): Labelled[] {
  if (!run) return [];
  return [
    ...Object.entries(run.inputs).map(([name, text]): Labelled => [verbatim(name), text]),
    [{ ru: "Ввод", en: "Input" }, run.stdin],
    [{ ru: "Вывод", en: "Output" }, run.output.trim() === "" ? "∅" : run.output],
  ];
}

/** Puts a problem into words: what went wrong, the evidence, the learner's line and a hint. */
export function explain(
  problem: Problem,
  { program, limits, language, declarations }: Setting,
  { block, picture, printed }: Evidence,
): Pick<CheckResult, "message" | "feedback" | "line" | "cell"> {
  const slip = findSlip(problem, program.source, declarations, printed?.line ?? undefined);
  const plain = summaryOf(problem, limits, program.runtime)[language];
  const line = slip?.line ?? problem.line ?? lineOfAnswer(problem, declarations);
  const sourceLines = program.source.split("\n");
  const quoted = (at: number): Labelled => [
    placeName(program, at),
    sourceLines[at - 1]?.trim() || "∅",
  ];
  const callers = (problem.frames ?? []).map((frame) => frame.line).filter((at) => at !== line);
  const labelled: Labelled[] = [
    [
      { ru: "Что вышло", en: "What happened" },
      slip && problem.kind === "exception" ? problem.text : "",
    ],
    ...comparison(problem, block),
    [
      { ru: "Напечатано", en: "Printed" },
      problem.kind === "printed" ? problem.text?.trim() || "∅" : "",
    ],
    ...[...new Set(callers), ...(line ? [line] : [])].map(quoted),
    ...wholeRun(problem),
    [{ ru: "Позиция", en: "Position" }, picture],
    [{ ru: "Пример", en: "Try it" }, problem.example],
  ];
  const facts = labelled.flatMap(([label, text]): Fact[] =>
    text ? [{ label: tidy(label[language]), text: tidy(text) }] : [],
  );
  const isAboutTheCheck =
    HINTED.includes(problem.kind) && !/^FileNotFound/.test(problem.text ?? "");
  const hint = !slip && isAboutTheCheck && block?.hint ? visible(block.hint[language]) : undefined;
  const summary = tidy(slip?.summary[language] ?? plain);
  const asText = ({ label, text }: Fact) =>
    text.includes("\n") ? `${label}:\n${text.replace(/^/gm, "    ")}` : `${label}: ${text}`;
  const hintLine = hint ? [`${{ ru: "Подсказка", en: "Hint" }[language]}: ${hint}`] : [];
  return {
    message: [summary, ...facts.map(asText), ...hintLine].join("\n"),
    feedback: { summary, facts, hint },
    ...(line ? locate(program, line) : {}),
  };
}

/** The note about an exception that ended a lenient program's top-level code. */
export function explainInterruption(problem: Problem, { program, language }: Setting): string {
  const line = problem.frames?.[0]?.line ?? problem.line;
  const place = line ? `${placeName(program, line)[language]}: ` : "";
  const known: Partial<Record<Problem["kind"], string>> = {
    input: "input()",
    recursion: "RecursionError",
    module: `import ${problem.name}`,
  };
  const cause = tidy(known[problem.kind] ?? problem.text ?? problem.kind);
  return {
    ru: `${place}код верхнего уровня остановился (${cause}). Проверено то, что объявлено выше.`,
    en: `${place}the top-level code stopped (${cause}). What was defined before that was checked.`,
  }[language];
}
