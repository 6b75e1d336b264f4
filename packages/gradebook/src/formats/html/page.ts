import { counted } from "@lab/text";
import type { Gradebook, Row } from "../../gradebook.ts";
import { summarize } from "../../summary.ts";
import { commentOn, STATUS_WORDS } from "../../wording.ts";
import { type Markup, markup } from "../markup.ts";
import { chartView, stumblesView, totalsView } from "./overview.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";
import { submissionView } from "./submission.ts";

/** The page loads nothing, so it works from a mail attachment and tells no one that it was opened. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

function listCard(title: string, items: (readonly [Markup | string, string])[]): Markup | false {
  const lines = items.map(
    ([what, why]) => markup`<li><span>${what}</span> <span class="dim">${why}</span></li>`,
  );
  return (
    items.length > 0 &&
    markup`<section class="card"><h2>${title} <span class="dim">${items.length}</span></h2><ul class="list">${lines}</ul></section>`
  );
}

/** The whole report as one page that needs no other file. */
export function toHtml(book: Gradebook, title: string): string {
  const { rows, pending, skipped, language } = book;
  const say = (ru: string, en: string) => ({ ru, en })[language];
  const summary = summarize(book);
  const anchors = new Map(rows.map((row, at) => [row, `s${at + 1}`]));
  const link = (row: Row) => markup`<a href="#${anchors.get(row)}">${row.student}</a>`;
  const size = counted(rows.length, ["работа", "работы", "работ"], ["submission", "submissions"]);

  const warnings = [
    pending.length > 0 &&
      say(
        `Проверку остановили. Работ без оценки: ${pending.length}, их список в конце.`,
        `Grading was stopped. Submissions not reached: ${pending.length}, listed at the end.`,
      ),
    summary.repeated.length > 0 &&
      say(
        `Несколько файлов к одному упражнению, у каждого своя строка: ${summary.repeated.join(", ")}.`,
        `Several files for one exercise, each with its own row: ${summary.repeated.join(", ")}.`,
      ),
  ].map((text) => text && markup`<p class="warning unchecked">${text}</p>`);
  const toRead = rows
    .filter(({ status }) => status === "unchecked")
    .map((row) => [link(row), commentOn(row)] as const);
  const statuses = Object.entries(STATUS_WORDS).map(
    ([status, word]) => markup`<option value="${status}">${word[language]}</option>`,
  );
  const search = say("Имя или ошибка", "Name or mistake");

  return markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title} · ${say("оценки", "marks")}</title>
<style>${STYLE}</style>
</head>
<body><main>
<header><h1>${title}</h1><p class="dim">${[size[language], ...summary.exercises].join(" · ")}</p></header>
${warnings}
${totalsView(summary, language)}
<div class="pair">${chartView(summary, language)}${stumblesView(summary, link, language)}</div>
${listCard(say("Прочитайте сами", "Read these yourself"), toRead)}
<section class="card all"><div class="bar"><h2>${say("Работы", "Submissions")} <span id="shown" class="dim" role="status">${rows.length}</span></h2>
<input id="search" type="search" placeholder="${search}" aria-label="${search}" hidden>
<select id="status" aria-label="${say("Итог", "Status")}" hidden><option value="row">${say("все", "all")}</option>${statuses}</select></div>
${rows.map((row) => submissionView(row, anchors.get(row) ?? "", language))}</section>
${listCard(
  say("Не дошла очередь", "Not reached"),
  pending.map(({ student, file }) => [student, file]),
)}
${listCard(
  say("Пропущенные файлы", "Skipped files"),
  skipped.map(({ file, reason }) => [file, reason]),
)}
</main><script>${SCRIPT}</script></body>
</html>
`.text;
}
