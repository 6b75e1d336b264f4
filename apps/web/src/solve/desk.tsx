import { type Exercise, exercises } from "virtual:exercises";
import type { Report, Suite } from "@lab/checker";
import { Button } from "@lab/web-kit/design/index.ts";
import type { EditorHandle } from "@lab/web-kit/editor/editor.tsx";
import type { Problem } from "@lab/web-kit/editor/problems.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { isSameWork } from "../drafts/versions.ts";
import { ReportView } from "../report/report-view.tsx";
import { CheckFailure, CheckStatus } from "./check-status.tsx";
import styles from "./desk.module.css";
import { FileView } from "./file-view.tsx";
import type { Solution } from "./solution.ts";
import { useChecker } from "./use-checker.ts";
import type { Drafting } from "./use-draft.ts";

const SHORTCUT = /Mac|iP/.test(navigator.platform) ? "⌘ Enter" : "Ctrl+Enter";

/** The first failure on each line. */
function problemsIn({ checks }: Report): Problem[] {
  return checks.flatMap(({ line, feedback }, at) =>
    line && feedback && checks.findIndex((check) => check.line === line) === at
      ? [{ line, message: feedback.summary }]
      : [],
  );
}

interface DeskProps {
  exercise: Exercise;
  draft: Drafting;
  /** The file in the editor. */
  path: string;
  suite: Suite;
  onChoose(path: string): void;
  onFile(file: File): void;
}

/** The editor, the button that checks what is in it, and the report. */
export function Desk({ exercise, draft, path, suite, onChoose, onFile }: DeskProps) {
  const say = useSay();
  const { name, solution } = draft;
  const { runtime } = solution;
  const editor = useRef<EditorHandle>(null);
  const submitted = useRef<Solution>(undefined);
  const [fresh, setFresh] = useState<Report>();
  const { checking, isBusy, checked, check, stop } = useChecker(name, runtime, suite);
  const isMarked = path === solution.entry;
  const problems = useMemo(
    () => (checked && isMarked ? problemsIn(checked.report) : undefined),
    [checked, isMarked],
  );

  async function submit(): Promise<void> {
    // Starting again would only throw away what has been downloaded.
    if (isBusy && submitted.current === solution) return;
    submitted.current = solution;
    const report = await check(solution.own);
    setFresh(report);
    if (report) draft.record(solution.work, report);
  }

  function goTo(line: number): void {
    flushSync(() => onChoose(solution.entry));
    editor.current?.goTo(line);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    event.preventDefault();
    submit();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return (
    <>
      <FileView
        ref={editor}
        {...{ draft, path, problems, onFile }}
        problemsIn={checked?.work.source}
      />
      <div className={styles.actions}>
        <Button variant="primary" icon="check" onClick={submit}>
          {say({ ru: "Проверить", en: "Check" })}
        </Button>
        {/* A button of its own, or the second half of a double click would press it. */}
        {isBusy && (
          <Button icon="stop" onClick={stop}>
            {say({ ru: "Остановить", en: "Stop" })}
          </Button>
        )}
        <div role="status" className={styles.status}>
          <CheckStatus
            {...{ checking, runtime }}
            report={checked?.report}
            isStale={checked !== undefined && !isSameWork(checked.work, solution.own)}
          />
        </div>
        {!isBusy && (
          <p className={styles.keys}>
            <kbd>{SHORTCUT}</kbd> {say({ ru: "проверить", en: "checks" })} · <kbd>Esc</kbd>{" "}
            <kbd>Tab</kbd> {say({ ru: "выйти из редактора", en: "leaves the editor" })}
          </p>
        )}
      </div>
      {checking.stage === "broken" && <CheckFailure error={checking.error} />}
      {isBusy && <div className={styles.room} />}
      {checked && (
        <ReportView
          report={checked.report}
          isFresh={checked.report === fresh}
          next={exercises[exercises.indexOf(exercise) + 1]}
          onLine={goTo}
        />
      )}
    </>
  );
}
