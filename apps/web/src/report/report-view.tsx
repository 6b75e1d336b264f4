import type { Exercise } from "virtual:exercises";
import type { Report } from "@lab/checker";
import { buttonClass, Icon, Note, Scroller } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { Link } from "wouter";
import { plain } from "../runtime/plain.ts";
import { CheckRow } from "./check-row.tsx";
import { ClassDiagram } from "./class-diagram.tsx";
import { Mark } from "./mark.tsx";
import styles from "./report.module.css";
import { verdictOf } from "./verdict.ts";

const Replay = lazy(() => import("../runtime/replay.tsx"));

const ORDER = ["failed", "unchecked", "passed"];

const FOR_THIS_CODE = {
  ru: "Это отчёт о коде, который сейчас в редакторе.",
  en: "This report is for the code in the editor.",
};
const FOR_EARLIER_CODE = {
  ru: "Это отчёт о прежнем коде. С тех пор он изменился: проверьте ещё раз.",
  en: "This report is for earlier code. It has changed since, so check it again.",
};

interface ReportViewProps {
  report: Report;
  /** It was asked for just now, and so comes into view. */
  isFresh: boolean;
  /** The files have changed since. */
  isStale: boolean;
  /** Where to go after a pass. */
  next: Exercise | undefined;
  /** The path of the file that was run. */
  entry: string;
  onLine(line: number, file?: string): void;
  /** The buttons under a "Try it". */
  exampleActions(example: string): ReactNode;
}

/** The verdict, the checks with the failures first, what was printed, and the learner's classes. */
export function ReportView({ report, isFresh, isStale, next, ...row }: ReportViewProps) {
  const say = useSay();
  const { status, checks, notes, classes, callPath, output, replay } = report;
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isFresh) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [isFresh]);
  const sorted = checks.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  return (
    <>
      <div className={styles.report} data-verdict={status}>
        <div ref={verdict} className={styles.verdict} data-status={status} data-stale={isStale}>
          <Mark status={status} />
          <hgroup>
            <h2>{say(verdictOf(report))}</h2>
            <p>{say(isStale ? FOR_EARLIER_CODE : FOR_THIS_CODE)}</p>
          </hgroup>
          {status === "passed" && !isStale && next && (
            <Link href={`/${next.meta.id}`} className={buttonClass()}>
              {say({ ru: "Дальше", en: "Next" })}: {say(next.meta.title)}
              <Icon name="forward" />
            </Link>
          )}
        </div>
        <ul className={styles.checks}>
          {sorted.map((check, at) => (
            <CheckRow key={at} check={check} isOpen={at === 0} {...row} />
          ))}
        </ul>
        {output && (
          <details className={styles.printed}>
            <summary className={styles.name}>
              {say({ ru: "Что напечатала программа", en: "What the program printed" })}
            </summary>
            <Scroller>
              <pre>{plain(output)}</pre>
            </Scroller>
          </details>
        )}
      </div>
      {replay && (
        <section className={styles.replay}>
          <h3>{say({ ru: "Как в неё играл бот", en: "How the bot played it" })}</h3>
          <Suspense>
            <Replay recording={replay} />
          </Suspense>
        </section>
      )}
      {[...new Set(notes)].map((note) => (
        <Note key={note} tone="info" className={styles.note}>
          {note}
        </Note>
      ))}
      {classes.length > 0 && <ClassDiagram {...{ classes, callPath }} onLine={row.onLine} />}
    </>
  );
}
