import { readCheckFile } from "@lab/gradebook/model";
import {
  asError,
  Button,
  ErrorText,
  Row,
  Select,
  Stack,
  TextField,
} from "@lab/web-kit/design/index.ts";
import { OpenButton } from "@lab/web-kit/files/open-button.tsx";
import { parseFile } from "@lab/web-kit/files/read.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useStore } from "@nanostores/react";
import type { FileWithPath } from "file-selector";
import { useState } from "react";
import { exercises } from "../course/exercises.ts";
import { lessonOf } from "../course/loading.ts";
import { DropZone } from "./drop-zone.tsx";
import { sortDropped } from "./dropped.ts";
import styles from "./grade.module.css";
import { save, saved } from "./saved-marks.ts";
import { type Given, give, session } from "./session.ts";
import { chosenColumn, importManual, useScale } from "./use-marks.ts";

/** One of the same name is a newer copy, and takes the old one's place. */
function withAdded<T>(had: readonly T[], added: readonly T[], nameOf: (item: T) => string) {
  if (added.length === 0) return had;
  return [...new Map([...had, ...added].map((each) => [nameOf(each), each])).values()];
}

const withLessons = (added: Given["lessons"]) =>
  withAdded(session.get().lessons, added, ({ manifest }) => manifest.id);

/** A browser saves a second `hw.zip` as `hw (1).zip`. */
const firstName = ({ name }: { name: string }) => name.replace(/ ?\(\d+\)(?=\.\w+$)/, "");

async function addFiles(files: Promise<FileWithPath[]>): Promise<void> {
  const { work, lessons, roster = session.get().roster, manual } = await sortDropped(await files);
  give({
    work: withAdded(session.get().work, work, firstName),
    lessons: withLessons(lessons),
    roster,
  });
  if (manual) await importManual(manual);
}

async function addExercise(id: string): Promise<void> {
  const chosen = exercises.filter(({ meta }) => meta.id === id);
  const lessons = await Promise.all(chosen.map(lessonOf));
  give({ lessons: withLessons(lessons) });
}

async function addChecks(file: File): Promise<void> {
  const added = await parseFile(file, (text) => readCheckFile(text, file.name));
  give({ checks: withAdded(session.get().checks, [added], (each) => each.file) });
}

function Chips({ onChange }: { onChange(change: Partial<Given>): void }) {
  const say = useSay();
  const { work, roster, lessons, checks } = useStore(session);
  const without = <T,>(all: readonly T[], one: T) => all.filter((each) => each !== one);
  const chips: (readonly [kind: string, name: string, Partial<Given>])[] = [
    ...work.map(
      (each) =>
        [say({ ru: "работы", en: "work" }), each.name, { work: without(work, each) }] as const,
    ),
    ...(roster
      ? [[say({ ru: "список", en: "roster" }), roster.name, { roster: undefined }] as const]
      : []),
    ...lessons.map(
      (each) =>
        [
          say({ ru: "урок", en: "lesson" }),
          say(each.manifest.title),
          { lessons: without(lessons, each) },
        ] as const,
    ),
    ...checks.map(
      (each) =>
        [
          say({ ru: "проверки", en: "checks" }),
          each.file,
          { checks: without(checks, each) },
        ] as const,
    ),
  ];
  if (chips.length === 0) return null;
  return (
    <ul className={styles.chips}>
      {chips.map(([kind, name, change]) => (
        <li key={`${kind}/${name}`}>
          <small>{kind}</small> {name}
          <Button
            variant="quiet"
            icon="close"
            aria-label={say({ ru: `Убрать ${name}`, en: `Remove ${name}` })}
            onClick={() => onChange(change)}
          />
        </li>
      ))}
    </ul>
  );
}

/** What is graded, against what, and on what scale. */
export function Setup() {
  const say = useSay();
  const { work, roster, lessons, checks } = useStore(session);
  const typed = useStore(saved);
  const scale = useScale();
  const [error, setError] = useState<Error>();
  const watch = (task: Promise<void>) => {
    setError(undefined);
    task.catch((thrown) => setError(asError(thrown)));
  };
  const columns = roster?.roster.columns ?? [];
  const isChosen = lessons.length + checks.length > 0;
  const any = isChosen
    ? { ru: "добавить ещё…", en: "add another…" }
    : { ru: "любое: узнать по коду", en: "any: tell from the code" };

  return (
    <Stack>
      <DropZone isSmall={work.length > 0} onFiles={(files) => watch(addFiles(files))} />
      <Chips onChange={(change) => watch(Promise.resolve(change).then(give))} />
      <Row className={styles.settings}>
        <Select
          label={say({ ru: "Упражнение", en: "Exercise" })}
          value=""
          options={[
            { value: "", label: say(any) },
            ...exercises.map(({ meta }) => ({ value: meta.id, label: say(meta.title) })),
          ]}
          onChange={(id) => watch(addExercise(id))}
        />
        <OpenButton onFile={(file) => watch(addChecks(file))}>
          {say({ ru: "Файл проверок", en: "Check file" })}
        </OpenButton>
        <TextField
          label={say({ ru: "Задач в оценке", en: "Exercises that count" })}
          inputMode="numeric"
          placeholder="1"
          value={typed.best}
          onChange={(best) => save({ best })}
        />
        <TextField
          label={say({ ru: "Шкала", en: "Out of" })}
          inputMode="decimal"
          placeholder={String(scale.usual)}
          value={typed.outOf}
          onChange={(outOf) => save({ outOf })}
        />
        {columns.length > 1 && (
          <Select
            label={say({ ru: "Задание в ведомости", en: "Assignment" })}
            value={scale.column ?? ""}
            options={["", ...columns.map(({ title }) => title)].map((value) => ({
              value,
              label: value || "—",
            }))}
            onChange={(title) => chosenColumn.set(title)}
          />
        )}
      </Row>
      <ErrorText error={error ?? scale.error} />
    </Stack>
  );
}
