import type { Exercise } from "virtual:exercises";
import { EXTENSIONS, type RuntimeName } from "@lab/checker";
import type { Phrase } from "@lab/text";
import { Button, Choice, ErrorText, Note, Row, Stack } from "@lab/web-kit/design/index.ts";
import { download } from "@lab/web-kit/files/download.ts";
import { OpenButton } from "@lab/web-kit/files/open-button.tsx";
import { useSay } from "@lab/web-kit/language/language.ts";
import { use, useState } from "react";
import { changeDraft, useDrafts } from "../drafts/storage.ts";
import { StorageWarning } from "../drafts/transfer.tsx";
import { edited, replacing } from "../drafts/versions.ts";
import { lessonOf } from "../lesson/loading.ts";
import { Desk } from "./desk.tsx";
import { History } from "./history.tsx";
import { readSolution } from "./read-solution.ts";
import { chosenRuntime, RUNTIME_NAMES, useChosenRuntime } from "./runtimes.ts";
import styles from "./workbench.module.css";

/** The last change that was not typed. It can be undone until the next key. */
interface Replacement {
  readonly name: string;
  readonly before: string;
  readonly after: string;
  readonly how: Phrase;
}

/** The learner's draft in the chosen language, and all that can replace it. */
export default function Workbench({ exercise }: { exercise: Exercise }) {
  const say = useSay();
  const { id } = exercise.meta;
  const lesson = use(lessonOf(exercise));
  const chosen = useChosenRuntime();
  const runtime = lesson.runtimes.includes(chosen) ? chosen : (lesson.runtimes[0] ?? chosen);
  const name = `${id}/${runtime}`;
  const drafts = useDrafts();
  const draft = drafts.get(name);
  const starter = lesson.starter(runtime);
  const source = draft?.source ?? starter;
  const [replaced, setReplaced] = useState<Replacement>();
  const [error, setError] = useState<Error>();

  function replace(language: RuntimeName, text: string, how: Phrase): void {
    const target = `${id}/${language}`;
    const before = drafts.get(target)?.source ?? lesson.starter(language);
    changeDraft(target, (own) => replacing(own, edited(undefined, { source: text })));
    setReplaced({ name: target, before, after: text, how });
    setError(undefined);
    chosenRuntime.set(language);
  }

  const restore = (text: string) =>
    replace(runtime, text, { ru: "Прежний текст возвращён.", en: "The earlier text is back." });
  const reset = () =>
    source !== starter &&
    replace(runtime, starter, { ru: "Заготовка возвращена.", en: "The starter is back." });
  const open = (file: File) =>
    readSolution(file).then(
      (program) =>
        replace(program.runtime, program.source, {
          ru: `Открыт файл ${file.name}.`,
          en: `Opened ${file.name}.`,
        }),
      setError,
    );
  const isJustReplaced = replaced?.name === name && replaced.after === source;

  return (
    <Stack className={styles.workbench}>
      <StorageWarning />
      <Row className={styles.toolbar}>
        <Choice
          label={say({ ru: "Язык программы", en: "Programming language" })}
          options={lesson.runtimes.map((value) => ({ value, label: RUNTIME_NAMES[value] }))}
          value={runtime}
          onChange={chosenRuntime.set}
        />
        <Row className={styles.tools}>
          <OpenButton variant="quiet" accept=".py,.ipynb,.ts,.js,.txt" onFile={open}>
            <span>{say({ ru: "Открыть", en: "Open" })}</span>
          </OpenButton>
          <Button
            variant="quiet"
            icon="download"
            onClick={() => download(`${id}.${EXTENSIONS[runtime]}`, source)}
          >
            <span>{say({ ru: "Скачать", en: "Download" })}</span>
          </Button>
          <Button variant="quiet" icon="reset" onClick={reset}>
            <span>{say({ ru: "Сбросить", en: "Reset" })}</span>
          </Button>
        </Row>
      </Row>
      <ErrorText error={error} />
      {isJustReplaced && (
        <Note tone="accent" className={styles.replaced}>
          <span role="status">{say(replaced.how)}</span>
          <Button onClick={() => restore(replaced.before)}>
            {say({ ru: "Отменить", en: "Undo" })}
          </Button>
        </Note>
      )}
      <Desk
        key={name}
        {...{ exercise, name, runtime, source }}
        suite={lesson.suite(runtime)}
        onFile={open}
      />
      <History versions={draft?.earlier ?? []} onRestore={restore} />
    </Stack>
  );
}
