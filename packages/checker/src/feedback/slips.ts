import type { Program } from "@lab/runtime";
import type { Phrase } from "@lab/text";
import type { Declaration, Problem } from "../protocol.ts";
import { codeFiles } from "../reading/paths.ts";
import { linesOf, type Place } from "./places.ts";

/** A beginner's usual slip, which says more than the failure that it caused. */
export interface Slip {
  readonly summary: Phrase;
  readonly place?: Place | undefined;
}

type Named = Place & { readonly name: string };

const CYRILLIC = "аеорсухкАВЕКМНОРСТХ";
const LATIN = "aeopcyxkABEKMHOPCTX";
const LOOK_ALIKE = new RegExp(`[${CYRILLIC}]`, "g");
const latinised = (word: string) =>
  word.replace(LOOK_ALIKE, (letter) => LATIN.charAt(CYRILLIC.indexOf(letter)));

/** A name such as `Сreeper`, which looks Latin and is not. */
const isDisguised = (word: string) =>
  /[a-z]/i.test(word) && word !== latinised(word) && /^[\w$]+$/.test(latinised(word));

const WORD = /[\p{L}\d_$]+/gu;

/** Comments, and strings but for those that may have code in braces. */
const NOT_CODE = /"[^"{]*"|'[^'{]*'|(?:#|\/\/).*/g;

/** What to say of a name that has a Cyrillic letter among its Latin ones. */
export function disguiseOf(word: string): Phrase | undefined {
  if (!isDisguised(word)) return undefined;
  const letter = word.match(LOOK_ALIKE)?.[0];
  return {
    ru: `В имени ${word} стоит русская буква «${letter}» вместо латинской. Наберите ${latinised(word)} заново в английской раскладке.`,
    en: `The name ${word} has the Cyrillic letter "${letter}" in place of a Latin one. Type ${latinised(word)} again on an English layout.`,
  };
}

function cyrillicLetter(problem: Problem, program: Program, named: readonly Named[]) {
  const words = (text: string) => text.match(WORD) ?? [];
  const isNamed = problem.kind === "undeclared" || problem.kind === "exception";
  const wanted = new Set(words(isNamed ? `${problem.name} ${problem.text}` : "").map(latinised));
  // A method with a disguised name fails silently: it just overrides nothing.
  const isShadow = (word: string) =>
    [word, latinised(word)].every((spelling) => named.some(({ name }) => name === spelling));
  for (const file of codeFiles(program)) {
    for (const [at, line] of linesOf(program, file).entries()) {
      const isUnparsed =
        problem.kind === "syntax" && problem.line === at + 1 && (problem.file ?? file) === file;
      const isMissed = (word: string) =>
        isUnparsed || wanted.has(latinised(word)) || isShadow(word);
      const disguised = words(line.replace(NOT_CODE, "")).filter(isDisguised);
      const summary = disguiseOf(disguised.find(isMissed) ?? "");
      if (summary) return { summary, place: { file, line: at + 1 } };
    }
  }
  return undefined;
}

/** How far above a `raise` its condition may be. */
const CONDITION_LINES = 5;

/** A program that refuses the check's `"M"`, having compared it with a Cyrillic `"М"`. */
function cyrillicText({ file, line, example }: Problem, program: Program): Slip | undefined {
  const lines = line ? linesOf(program, file).slice(0, line) : [];
  for (const [at, code] of [...lines.entries()].slice(-CONDITION_LINES)) {
    const own = /[=!]= *["'](\p{L}+)["']/u.exec(code)?.[1] ?? "";
    const given = latinised(own);
    if (own === given || !new RegExp(`["']${given}["']`).test(example ?? "")) continue;
    const summary = {
      ru: `В строке "${own}" русские буквы, а программе передают "${given}" латинскими.`,
      en: `The string "${own}" is in Cyrillic letters, and the program is given a Latin "${given}".`,
    };
    return { summary, place: { file, line: at + 1 } };
  }
  return undefined;
}

function misspeltSpecial(named: readonly Named[]): Slip | undefined {
  for (const { name, ...place } of named) {
    const core = /^(?!__\w+[^_]__$)_+(init|str|repr|eq|add)_+$/.exec(name)?.[1];
    const hasInit = named.some((each) => each.name === "__init__");
    const meant = core ?? (/^__(int|inti|innit)__$/.test(name) && !hasInit ? "init" : undefined);
    if (!meant) continue;
    const summary = {
      ru: `Похоже, метод ${name} должен называться __${meant}__: по два подчёркивания с каждой стороны.`,
      en: `It looks as if ${name} was meant to be __${meant}__, with two underscores on each side.`,
    };
    return { summary, place };
  }
  return undefined;
}

function oldDivision({ text }: Problem, named: readonly Named[]): Slip | undefined {
  const place = named.find(({ name }) => name === "__div__");
  const summary = {
    ru: "Метод __div__ был в Python 2. В Python 3 оператор / вызывает __truediv__.",
    en: "__div__ is from Python 2. In Python 3, / calls __truediv__.",
  };
  return place && text?.includes("operand type(s) for /:") ? { summary, place } : undefined;
}

/** Slips that Python's own message gives away, to someone who knows how to read it. */
const TELLTALES: readonly (readonly [RegExp, Phrase])[] = [
  [
    /invalid non-printable character U\+00A0/,
    {
      ru: "Синтаксическая ошибка: в строке неразрывный пробел, так бывает в скопированном коде. Наберите пробелы заново.",
      en: "Syntax error: the line has a non-breaking space, as pasted code often does. Type its spaces again.",
    },
  ],
  [
    /Missing parentheses in call to '(?:print|exec)'|name '(?:raw_input|xrange|unicode|basestring)' is not/,
    {
      ru: "Программа написана на Python 2, а проверяется на Python 3. В нём пишут print(...), input и range.",
      en: "The program is written in Python 2, and it is checked with Python 3, which has print(...), input and range.",
    },
  ],
  [
    /^TypeError: \S+\.\w+\(\) takes 0 positional arguments/,
    {
      ru: "У метода нет параметра self. Он идёт первым: через него метод получает сам объект.",
      en: "The method has no self. It comes first, and through it the method gets the object itself.",
    },
  ],
];

function telltale({ text }: Problem): Slip | undefined {
  const summary = TELLTALES.find(([sign]) => sign.test(text ?? ""))?.[1];
  return summary && { summary };
}

function nothingReturned(problem: Problem, printedAt: Place | undefined): Slip | undefined {
  const gaveNothing = /^\[?(None|NoneType|undefined)\b/.test(problem.actual ?? "");
  const usedNothing = /NoneType|of undefined/.test(problem.text ?? "");
  if (printedAt && ((problem.kind === "mismatch" && gaveNothing) || usedNothing)) {
    const summary = {
      ru: "Результат печатается, а его нужно вернуть: замените печать на return.",
      en: "The result is printed, but it must be returned: use return in place of printing.",
    };
    return { summary, place: printedAt };
  }
  if (problem.kind !== "mismatch" || !gaveNothing || problem.text) return undefined;
  const summary = {
    ru: "Вызов ничего не вернул. Не забыт ли return?",
    en: "The call returned nothing. Is a return missing?",
  };
  return { summary };
}

const FROM_A_SLIP: readonly Problem["kind"][] = [
  "syntax",
  "undeclared",
  "mismatch",
  "exception",
  "said",
];

/** The slip that probably caused `problem`, if there is one. */
export function findSlip(
  problem: Problem,
  program: Program,
  declarations: readonly Declaration[],
  printedAt: Place | undefined,
): Slip | undefined {
  if (!FROM_A_SLIP.includes(problem.kind)) return undefined;
  const named = declarations.flatMap((each) =>
    [each, ...each.methods].map(({ name, line }) => ({ name, line, file: each.file })),
  );
  return (
    cyrillicLetter(problem, program, named) ??
    cyrillicText(problem, program) ??
    telltale(problem) ??
    oldDivision(problem, named) ??
    misspeltSpecial(named) ??
    nothingReturned(problem, printedAt)
  );
}
