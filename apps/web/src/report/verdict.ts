import type { Report } from "@lab/checker";
import type { Phrase } from "@lab/text";

export function verdictOf({ status, score, maxScore }: Report): Phrase {
  if (score === null) return { ru: "Не проверено: оценки нет", en: "Unchecked: there is no mark" };
  const ru = `${score.toLocaleString("ru")} из ${maxScore.toLocaleString("ru")}`;
  const en = `${score.toLocaleString("en")} of ${maxScore.toLocaleString("en")}`;
  return status === "passed"
    ? { ru: `Зачтено: ${ru}`, en: `Passed: ${en}` }
    : { ru: `Пока не зачтено: ${ru}`, en: `Not yet: ${en}` };
}
