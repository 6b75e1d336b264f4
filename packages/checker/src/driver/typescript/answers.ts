// Notes what a check expects a program to print. The host judges it, in `src/figures`.
import type { Answers, Figure, Run } from "../../figures/answers.ts";

export interface FigureOptions {
  readonly centimetres?: boolean;
  readonly signed?: boolean;
  readonly words?: readonly string[];
}

export class AnswerSheet implements Answers {
  readonly runs: Run[] = [];
  readonly figures: Figure[] = [];

  /** One number of a program's answer, followed through several runs. */
  figure(name: string, { centimetres = false, signed = false, words = [] }: FigureOptions) {
    const figure: Figure = {
      name,
      centimetres,
      signed,
      words: [...words],
      expected: [],
      settled: [],
    };
    this.figures.push(figure);
    return {
      expect: (run: Run, value: number, why = "", before: number[] = []): void => {
        if (!this.runs.includes(run)) this.runs.push(run);
        figure.expected.push({ run: this.runs.indexOf(run), value, why, before });
      },
      settle: (): void => {
        figure.settled.push(figure.expected.length);
      },
    };
  }
}
