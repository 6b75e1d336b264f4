import { describeProblem, OUR_LIMITS, type Problem } from "@lab/runtime";
import { Note } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import styles from "./run.module.css";
import { traceOf } from "./trace.ts";
import type { Run } from "./use-run.ts";

interface CrashProps {
  run: Run;
  problem: Problem;
  onLine(line: number, file: string): void;
}

/** Why a program did not come to its end, under the calls that led there. */
export function Crash({ run, problem, onLine }: CrashProps) {
  const say = useSay();
  const isOurs = OUR_LIMITS.some((kind) => kind === problem.kind);
  return (
    <Note tone={isOurs ? "warn" : "bad"} role="alert" className={styles.crash}>
      <ol>
        {traceOf(run, problem).map(({ file, line, code, name }, at) => (
          <li key={at}>
            {file === undefined ? (
              say({ ru: "Пример", en: "Try it" })
            ) : (
              <button type="button" onClick={() => onLine(line, file)}>
                {say({ ru: `${file}, строка ${line}`, en: `${file}, line ${line}` })}
              </button>
            )}
            {name && say({ ru: `, в ${name}`, en: `, in ${name}` })}
            <code>{code}</code>
          </li>
        ))}
      </ol>
      <p>{say(describeProblem(problem, run.program.runtime))}</p>
    </Note>
  );
}
