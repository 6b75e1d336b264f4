import { describeProblem, entryOf, type Program } from "@lab/runtime";
import type { Trace } from "@lab/stepper";
import { Button, Note, TextField } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useState } from "react";
import styles from "./stepper.module.css";

interface QuestionProps {
  isBusy: boolean;
  onAnswer(line: string | null): void;
}

function Question({ isBusy, onAnswer }: QuestionProps) {
  const say = useSay();
  const [line, setLine] = useState("");
  return (
    <form
      className={styles.question}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) onAnswer(line);
      }}
    >
      <TextField
        autoFocus
        label={say({ ru: "Программа ждёт ввода", en: "The program is waiting for input" })}
        value={line}
        readOnly={isBusy}
        onChange={setLine}
      />
      <Button type="submit" variant="primary" disabled={isBusy}>
        {say({ ru: "Ввести", en: "Enter" })}
      </Button>
      <Button variant="quiet" disabled={isBusy} onClick={() => onAnswer(null)}>
        {say({ ru: "Конец ввода", en: "End input" })}
      </Button>
    </form>
  );
}

/** Why there is no next step. */
export function Ending({
  program,
  trace,
  ...question
}: QuestionProps & { program: Program; trace: Trace }) {
  const say = useSay();
  const { steps, cut, problem, output } = trace;
  if (cut === "input") return <Question key={output.length} {...question} />;
  if (cut === "steps") {
    return (
      <Note tone="warn">
        {say({
          ru: `Запись остановлена на шаге ${steps.length}. Что программа делает дальше, не показано. Если вы этого не ждали, поищите бесконечный цикл.`,
          en: `The recording stopped at step ${steps.length}. What the program does next is left out. If that is a surprise, look for an endless loop.`,
        })}
      </Note>
    );
  }
  if (problem) {
    return (
      <Note tone="bad">
        {problem.line && `${problem.file ?? entryOf(program)}:${problem.line}: `}
        {say(describeProblem(problem, "python"))}
      </Note>
    );
  }
  if (steps.length > 0) return null;
  return (
    <Note>
      {say({
        ru: "Шагов нет: программа закончилась раньше, чем дошла до них.",
        en: "There are no steps: the program ended before it came to any.",
      })}
    </Note>
  );
}
