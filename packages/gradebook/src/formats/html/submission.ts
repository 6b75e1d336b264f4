import type { CheckResult, Feedback, Program } from "@lab/checker";
import type { Language } from "@lab/text";
import type { Row } from "../../gradebook.ts";
import { ownName } from "../../intake/students.ts";
import { commentOn, STATUS_WORDS } from "../../wording.ts";
import { type Markup, markup } from "../markup.ts";

const SIGNS = { passed: "✓", failed: "✗", unchecked: "?" };

function feedbackView({ summary, facts, hint }: Feedback, language: Language): Markup {
  const evidence = facts.map(({ label, text }) => markup`<dt>${label}</dt><dd>${text}</dd>`);
  const hintLabel = { ru: "Подсказка:", en: "Hint:" }[language];
  return markup`<div class="feedback"><p>${summary}</p>${facts.length > 0 && markup`<dl>${evidence}</dl>`}${hint && markup`<p class="dim">${hintLabel} ${hint}</p>`}</div>`;
}

function checksView({ checks }: Row, language: Language): Markup {
  const same = { ru: "(по той же причине)", en: "(for the same reason)" }[language];
  const items = checks.map(({ name, status, points, message, feedback }, at) => {
    const isRepeat = feedback && message === checks[at - 1]?.message;
    const earned = { passed: points, failed: 0, unchecked: "?" }[status];
    return markup`<li class="${status}"><span class="sign">${SIGNS[status]}</span><span>${name} ${isRepeat && markup`<span class="dim">${same}</span>`}</span><span class="dim">${earned.toLocaleString(language)}/${points.toLocaleString(language)}</span>${feedback && !isRepeat && feedbackView(feedback, language)}</li>`;
  });
  return markup`<ul class="checks">${items}</ul>`;
}

/** Numbered lines, with those to blame marked. A notebook is shown cell by cell. */
function codeView(program: Program, checks: readonly CheckResult[], language: Language): Markup[] {
  const lines = program.source.trimEnd().split("\n");
  const cells = program.cells ?? [{ number: undefined, firstLine: 1 }];
  return cells.map(({ number, firstLine }, at) => {
    const blamed = checks.filter(({ cell }) => cell === number).map(({ line }) => line);
    const shown = lines
      .slice(firstLine - 1, (cells[at + 1]?.firstLine ?? Infinity) - 1)
      .map((text, line) =>
        blamed.includes(line + 1) ? markup`<mark>${text}</mark>\n` : markup`<span>${text}</span>\n`,
      );
    const title = { ru: `Ячейка ${number}`, en: `Cell ${number}` }[language];
    return markup`${number && markup`<p class="dim">${title}</p>`}<pre tabindex="0"><code>${shown}</code></pre>`;
  });
}

/** One line of the list, which opens to show the feedback beside the code. */
export function submissionView(row: Row, anchor: string, language: Language): Markup {
  const { student, file, exercise, status, score, maxScore, reason, checks, notes, program } = row;
  const number = (value: number | null) => value?.toLocaleString(language);
  const note = { ru: "Замечание:", en: "Note:" }[language];
  const noCode = {
    ru: "Код не показан: файл пуст, не читается или слишком велик.",
    en: "The code is not shown: the file is empty, unreadable or too long.",
  }[language];
  return markup`<details id="${anchor}" class="row ${status}"><summary>
<span class="who"><b>${student}</b> <span class="dim">${[ownName(file), exercise].filter(Boolean).join(" · ")}</span></span>
<span class="comment">${commentOn(row)}</span>
<span class="score">${score === null ? "—" : markup`<b>${number(score)}</b><span class="dim">/${number(maxScore)}</span>`}</span>
<span class="badge">${STATUS_WORDS[status][language]}</span></summary>
<div class="work"><div>${checks.length > 0 ? checksView(row, language) : markup`<p>${reason}</p>`}${notes.map((text) => markup`<p class="note"><b>${note}</b> ${text}</p>`)}</div>
<div class="source"><p class="dim">${file}</p>${program ? codeView(program, checks, language) : markup`<p>${noCode}</p>`}</div></div></details>\n`;
}
