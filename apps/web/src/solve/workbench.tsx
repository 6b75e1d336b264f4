import type { Exercise } from "virtual:exercises";
import { EXTENSIONS } from "@lab/checker";
import { toContent, type Work } from "@lab/gradebook/drafts";
import { Button, Choice, ErrorText, Note, Row, Stack } from "@lab/web-kit/design/index.ts";
import { download } from "@lab/web-kit/files/download.ts";
import { OpenButton } from "@lab/web-kit/files/open-button.tsx";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useStore } from "@nanostores/react";
import { map } from "nanostores";
import { use, useState } from "react";
import { lessonOf } from "../course/loading.ts";
import { StorageWarning } from "../drafts/transfer.tsx";
import { isSameWork } from "../drafts/versions.ts";
import { chosenRuntime, RUNTIME_NAMES } from "../runtime/runtimes.ts";
import { Desk } from "./desk.tsx";
import { FileTabs } from "./file-tabs.tsx";
import { History } from "./history.tsx";
import { useDraft } from "./use-draft.ts";
import styles from "./workbench.module.css";

/** The file that each draft has in its editor. */
const openTabs = map<Record<string, string>>({});

const reading = () => import("./read-solution.ts");
const zip = () => import("./zip.ts");

/** The learner's draft in the chosen language, and all that can replace it. */
export default function Workbench({ exercise }: { exercise: Exercise }) {
  const say = useSay();
  const { id } = exercise.meta;
  const lesson = use(lessonOf(exercise));
  const draft = useDraft(lesson);
  const { name, solution, replaced } = draft;
  const { runtime, work, files } = solution;
  const tab = useStore(openTabs)[name];
  const path = tab !== undefined && files.has(tab) ? tab : solution.entry;
  const choose = (next: string) => openTabs.setKey(name, next);
  const [error, setError] = useState<Error>();
  const attempt = (action: Promise<void>) => action.then(() => setError(undefined), setError);
  const opened = ({ name }: File) => ({ ru: `Открыт файл ${name}.`, en: `Opened ${name}.` });

  async function add(file: File, to = solution.beside(file.name)): Promise<void> {
    if (to === solution.entry) return openEntry(file);
    const content = await (await reading()).readContent(file);
    draft.replace(solution.with(to, content), opened(file));
    choose(to);
  }

  async function openEntry(file: File): Promise<void> {
    const program = await (await reading()).readSolution(file, lesson);
    const before = draft.solutionIn(program.runtime);
    // A notebook's cells may write its modules.
    const written = Object.entries(program.files ?? {}).map(([name, text]) => [
      before.beside(name),
      toContent(text),
    ]);
    const files = { ...before.work.files, ...Object.fromEntries(written) };
    draft.replace({ ...before.work, source: program.source, files }, opened(file), program.runtime);
    choose(solution.entry);
  }

  /** A zip replaces every file; a file with a tab's name, that tab; and any other, the entry. */
  async function open(file: File): Promise<void> {
    if (!/\.zip$/i.test(file.name)) {
      const namesake = [...files.keys()].find((each) => each.split("/").at(-1) === file.name);
      return add(file, namesake ?? solution.entry);
    }
    const unpacked = await (await zip()).unpack(file, lesson);
    draft.replace(unpacked.work, opened(file), unpacked.runtime);
  }

  async function save(): Promise<void> {
    if (work.files) download(`${id}.zip`, (await zip()).pack(solution));
    else download(work.entry ?? `${id}.${EXTENSIONS[runtime]}`, work.source);
  }

  const restore = (earlier: Work) =>
    draft.replace(earlier, { ru: "Прежний текст возвращён.", en: "The earlier text is back." });

  function reset(): void {
    const starter = { source: lesson.starter(runtime) };
    if (isSameWork(work, starter)) return;
    draft.replace(starter, { ru: "Заготовка возвращена.", en: "The starter is back." });
  }

  return (
    <Stack className={styles.workbench}>
      <StorageWarning />
      <Row className={styles.toolbar}>
        <Choice
          label={say({ ru: "Язык программы", en: "Programming language" })}
          options={lesson.runtimes.map((value) => ({ value, label: RUNTIME_NAMES[value] }))}
          value={runtime}
          onChange={(next) => chosenRuntime.set(next)}
        />
        <Row className={styles.tools}>
          <OpenButton
            variant="quiet"
            accept=".py,.ipynb,.ts,.js,.txt,.zip"
            onFile={(file) => attempt(open(file))}
          >
            <span>{say({ ru: "Открыть", en: "Open" })}</span>
          </OpenButton>
          <Button variant="quiet" icon="download" onClick={() => attempt(save())}>
            <span>{say({ ru: "Скачать", en: "Download" })}</span>
          </Button>
          <Button variant="quiet" icon="reset" onClick={reset}>
            <span>{say({ ru: "Сбросить", en: "Reset" })}</span>
          </Button>
        </Row>
      </Row>
      <ErrorText error={error} />
      {replaced && (
        <Note tone="accent" className={styles.replaced}>
          <span role="status">{say(replaced.how)}</span>
          <Button onClick={() => restore(replaced.before)}>
            {say({ ru: "Отменить", en: "Undo" })}
          </Button>
        </Note>
      )}
      <FileTabs
        key={`tabs of ${name}`}
        {...{ draft, path }}
        onChoose={choose}
        onAdd={(file) => attempt(add(file))}
      />
      <Desk
        key={name}
        {...{ exercise, draft, path }}
        suite={lesson.suite(runtime)}
        onChoose={choose}
        onFile={(file) => attempt(open(file))}
      />
      <History versions={draft.earlier} onRestore={restore} />
    </Stack>
  );
}
