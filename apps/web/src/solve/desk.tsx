import { type Exercise, exercises } from "virtual:exercises";
import type { Report, RuntimeName, Suite } from "@lab/checker";
import { Button } from "@lab/web-kit/design/index.ts";
import { Editor, type EditorHandle } from "@lab/web-kit/editor/editor.tsx";
import type { Problem } from "@lab/web-kit/editor/problems.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useEffect, useEffectEvent, useMemo, useRef } from "react";
import { changeDraft } from "../drafts/storage.ts";
import { edited } from "../drafts/versions.ts";
import { ReportView } from "../report/report-view.tsx";
import { CODE_EDITING } from "./code-editing.ts";
import styles from "./desk.module.css";
import { RunFailure, RunStatus } from "./run-status.tsx";
import { useChecker } from "./use-checker.ts";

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
  /** The draft's name. */
  name: string;
  runtime: RuntimeName;
  source: string;
  suite: Suite;
  onFile(file: File): void;
}

/** The editor, the button that checks what is in it, and the report. */
export function Desk({ exercise, name, runtime, source, suite, onFile }: DeskProps) {
  const say = useSay();
  const editor = useRef<EditorHandle>(null);
  const submitted = useRef<string>(undefined);
  const { run, check, stop } = useChecker(runtime, suite);
  const isBusy = run.stage === "starting" || run.stage === "checking";
  const report = run.stage === "done" ? run.report : undefined;
  const problems = useMemo(() => report && problemsIn(report), [report]);

  async function submit(): Promise<void> {
    // Starting again would only throw away what has been downloaded.
    if (isBusy && submitted.current === source) return;
    submitted.current = source;
    const result = await check(source);
    if (!result?.score) return;
    const share = result.status === "passed" ? 1 : Math.min(0.99, result.score / result.maxScore);
    changeDraft(name, (draft = edited(undefined, { source })) => ({
      ...draft,
      best: Math.max(draft.best, share),
    }));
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
      <Editor
        ref={editor}
        className={styles.editor}
        label={say({ ru: "Ваша программа", en: "Your program" })}
        value={source}
        extension={CODE_EDITING[runtime]}
        problems={problems}
        onChange={(text) => changeDraft(name, (draft) => edited(draft, { source: text }))}
        onFile={onFile}
      />
      <div className={styles.actions}>
        <Button
          variant={isBusy ? "plain" : "primary"}
          icon={isBusy ? "stop" : "play"}
          onClick={isBusy ? stop : submit}
        >
          {say(isBusy ? { ru: "Остановить", en: "Stop" } : { ru: "Проверить", en: "Check" })}
        </Button>
        <div role="status" className={styles.status}>
          <RunStatus
            {...{ run, runtime }}
            isStale={run.stage === "done" && run.source !== source}
          />
        </div>
        {!isBusy && (
          <p className={styles.keys}>
            <kbd>{SHORTCUT}</kbd> {say({ ru: "проверить", en: "checks" })} · <kbd>Esc</kbd>{" "}
            <kbd>Tab</kbd> {say({ ru: "выйти из редактора", en: "leaves the editor" })}
          </p>
        )}
      </div>
      {run.stage === "broken" && <RunFailure error={run.error} />}
      {isBusy && <div className={styles.room} />}
      {report && (
        <ReportView
          report={report}
          next={exercises[exercises.indexOf(exercise) + 1]}
          onLine={(line) => editor.current?.goTo(line)}
        />
      )}
    </>
  );
}
