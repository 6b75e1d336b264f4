import type { CheckResult } from "@lab/checker";
import { Button, Note } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { Fragment } from "react";
import { Mark } from "./mark.tsx";
import styles from "./report.module.css";

interface CheckRowProps {
  check: CheckResult;
  isOpen: boolean;
  onLine(line: number): void;
}

export function CheckRow({
  check: { name, status, feedback, line },
  isOpen,
  onLine,
}: CheckRowProps) {
  const say = useSay();
  const title = (
    <>
      <Mark status={status} />
      {name}
    </>
  );
  if (!feedback)
    return (
      <li data-status={status}>
        <p className={styles.name}>{title}</p>
      </li>
    );
  return (
    <li data-status={status}>
      <details open={isOpen}>
        <summary className={styles.name}>{title}</summary>
        <div className={styles.feedback}>
          <p>{feedback.summary}</p>
          {feedback.facts.length > 0 && (
            <dl>
              {feedback.facts.map(({ label, text }, at) => (
                <Fragment key={at}>
                  <dt>{label}</dt>
                  <dd>{text}</dd>
                </Fragment>
              ))}
            </dl>
          )}
          {feedback.hint && <Note tone="warn">{feedback.hint}</Note>}
          {line !== undefined && (
            <Button onClick={() => onLine(line)}>
              {say({ ru: `К строке ${line}`, en: `Go to line ${line}` })}
            </Button>
          )}
        </div>
      </details>
    </li>
  );
}
