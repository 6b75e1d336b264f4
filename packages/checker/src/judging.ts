import type { Language } from "@lab/text";
import { judgeFigures } from "./figures/judge-figures.ts";
import type { Outcome, Problem } from "./protocol.ts";
import type { Judgement, Suite } from "./suite.ts";

/** What the host makes of a block that raised nothing. */
export interface Judged {
  readonly problem?: Problem | undefined;
  readonly picture?: string | undefined;
  readonly notes: readonly string[];
}

const NO_JUDGE: Judgement = {
  status: "unchecked",
  message: {
    ru: "Этой проверке нужен судья встроенного упражнения: выберите его через --exercise.",
    en: "This check needs the judge of a built-in exercise: choose it with --exercise.",
  },
};

/** Judges the block's figures, and then each run that it handed over, up to the first refusal. */
export function judge({ answers, judged }: Outcome, suite: Suite, language: Language): Judged {
  const notes: string[] = [];
  const misprint = answers && judgeFigures(answers, language);
  if (misprint) return { problem: misprint, notes };
  for (const { files, output } of judged ?? []) {
    const judgement = suite.judge?.({ files, output }) ?? NO_JUDGE;
    if (judgement.status !== "passed") {
      const kind = judgement.status === "failed" ? "said" : "unchecked";
      const problem: Problem = { kind, text: judgement.message[language] };
      return { problem, picture: judgement.picture, notes };
    }
    if (judgement.note) notes.push(judgement.note[language]);
  }
  return { notes };
}
