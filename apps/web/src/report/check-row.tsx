import type { CheckResult } from "@lab/checker";
import { Badge, Button, Note, Row } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { Fragment, type ReactNode } from "react";
import { Mark } from "./mark.tsx";
import styles from "./report.module.css";

interface CheckRowProps {
  check: CheckResult;
  isOpen: boolean;
  /** The path of the file that was run. A line in any other is named with its file. */
  entry: string;
  onLine(line: number, file?: string): void;
  /** The buttons under a "Try it". */
  exampleActions(example: string): ReactNode;
}

export function CheckRow({ check, isOpen, entry, onLine, exampleActions }: CheckRowProps) {
  const say = useSay();
  const { name, status, feedback, line, file = entry, penalty, hidden } = check;
  const where = file === entry ? { ru: "", en: "" } : { ru: ` в ${file}`, en: ` of ${file}` };
  const title = (
    <>
      <Mark status={status} />
      {name}
      {hidden && <Badge>{say({ ru: "скрытая", en: "hidden" })}</Badge>}
      {penalty ? <Badge tone="bad">−{penalty}</Badge> : null}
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
          <Row className={styles.actions}>
            {line !== undefined && (
              <Button onClick={() => onLine(line, file)}>
                {say({ ru: `К строке ${line}${where.ru}`, en: `Go to line ${line}${where.en}` })}
              </Button>
            )}
            {feedback.example && exampleActions(feedback.example)}
          </Row>
        </div>
      </details>
    </li>
  );
}
