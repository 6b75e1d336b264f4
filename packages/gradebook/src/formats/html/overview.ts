import type { Language } from "@lab/text";
import type { Row } from "../../gradebook.ts";
import type { Summary } from "../../summary.ts";
import { STATUS_WORDS } from "../../wording.ts";
import { type Markup, markup } from "../markup.ts";

const MAX_STUMBLES = 7;
const MAX_NAMED = 50;

const percent = (share: number) => `${Math.round(share * 100)}%`;

/** The counts and the mean. */
export function totalsView({ counts, mean }: Summary, language: Language): Markup {
  const tile = (kind: string, value: number | string, label: string) =>
    markup`<li class="card ${kind}"><b>${value}</b> ${label}</li>`;
  const tiles = (["passed", "failed", "unchecked"] as const).map((status) =>
    tile(status, counts[status], STATUS_WORDS[status][language]),
  );
  const meanLabel = { ru: "средний балл", en: "mean score" }[language];
  return markup`<ul class="totals">${tiles}${tile("", mean === undefined ? "—" : percent(mean), meanLabel)}</ul>`;
}

/** The chart of scores. */
export function chartView({ bins }: Summary, language: Language): Markup {
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  const bars = bins.map(
    ({ label, count }) =>
      markup`<li><span class="dim">${label}</span><i style="--share:${(count / tallest).toFixed(3)}"></i><b>${count > 0 && count}</b></li>`,
  );
  const title = { ru: "Баллы", en: "Scores" }[language];
  const about = { ru: "Сколько работ получили каждый балл", en: "Submissions at each score" };
  return markup`<section class="card"><h2>${title}</h2><p class="dim">${about[language]}</p><ol class="chart">${bars}</ol></section>`;
}

/** The checks that failed most often. Each opens to show who failed it. */
export function stumblesView(
  { stumbles, exercises, counts }: Summary,
  link: (row: Row) => Markup,
  language: Language,
): Markup {
  const say = (ru: string, en: string) => ({ ru, en })[language];
  const items = stumbles.slice(0, MAX_STUMBLES).map(({ exercise, name, rows }) => {
    const share = percent(rows.length / (counts.passed + counts.failed));
    const names = rows.slice(0, MAX_NAMED).map((row) => markup`${link(row)} `);
    return markup`<details class="stumble"><summary><span>${exercises.length > 1 && markup`<span class="dim">${exercise}</span> `}${name}</span><b>${rows.length}</b><i style="--share:${share}"></i></summary><p>${names}${rows.length > MAX_NAMED && "…"}</p></details>`;
  });
  const about =
    items.length > 0
      ? say("Откройте проверку, чтобы увидеть, у кого", "Open a check to see who failed it")
      : say("Ни одна проверка не провалена", "No check was failed");
  return markup`<section class="card"><h2>${say("Самые частые ошибки", "Failed most often")}</h2><p class="dim">${about}</p>${items}</section>`;
}
