import { type Marks, toManualCsv, toSheet } from "@lab/gradebook/model";
import { type Phrase, ValueError } from "@lab/text";
import { asError, Button, ErrorText, Note, Row } from "@lab/web-kit/design/index.ts";
import { download } from "@lab/web-kit/files/download.ts";
import { OpenButton } from "@lab/web-kit/files/open-button.tsx";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useStore } from "@nanostores/react";
import { type ReactNode, useState } from "react";
import { save, saved } from "./saved-marks.ts";
import { session } from "./session.ts";
import { importManual, useScale } from "./use-marks.ts";

/** They bring React's renderer to strings with them. */
const writers = () => import("@lab/gradebook");

const NO_COLUMN = {
  ru: "Выберите выше задание в ведомости",
  en: "Choose the gradebook's assignment above",
};
const FORGET = {
  ru: "Удалить все ваши оценки и комментарии для этого класса?",
  en: "Delete all your marks and comments for this class?",
};

/** The files that a teacher takes away, after `children`. */
export function Downloads({ marks, children }: { marks: Marks; children: ReactNode }) {
  const say = useSay();
  const { work, roster } = useStore(session);
  const hasTyped = useStore(saved).typed.length > 0;
  const { column } = useScale();
  const [outcome, setOutcome] = useState<Error | readonly Phrase[] | "busy">([]);
  const title = work[0]?.name.replace(/\.zip$/i, "") ?? "";
  const watch = (task: () => Promise<readonly Phrase[] | undefined>) => () => {
    setOutcome("busy");
    task().then(
      (warnings = []) => setOutcome(warnings),
      (error) => setOutcome(asError(error)),
    );
  };
  const offer = (name: string, make: () => string | Promise<string | Uint8Array>) =>
    watch(async () => void download(`${title}-${name}`, await make()));

  async function sheet(): Promise<readonly Phrase[]> {
    if (roster && roster.roster.columns.length > 1 && !column) throw new ValueError(NO_COLUMN);
    const { text, warnings } = toSheet(marks, roster?.roster, column);
    download(`${title}-marks.csv`, text);
    return warnings;
  }
  const feedback = async () => (await writers()).toFeedback(marks, title);
  const report = async () => (await writers()).toHtml(marks, title);

  return (
    <>
      <Row aria-busy={outcome === "busy"}>
        {children}
        <Button icon="download" onClick={watch(sheet)}>
          {say(
            roster?.roster.system
              ? { ru: "Заполненная ведомость", en: "Filled sheet" }
              : { ru: "Таблица оценок", en: "Sheet of marks" },
          )}
        </Button>
        <Button
          icon="download"
          disabled={outcome === "busy"}
          onClick={offer("feedback.zip", feedback)}
        >
          {say({ ru: "Отзывы студентам", en: "Feedback" })}
        </Button>
        <Button icon="download" onClick={offer("report.html", report)}>
          {say({ ru: "Отчёт", en: "Report" })}
        </Button>
      </Row>
      <Row>
        <Button
          variant="quiet"
          icon="download"
          disabled={!hasTyped}
          onClick={offer("manual.csv", () => toManualCsv(marks))}
        >
          {say({ ru: "Выгрузить мои оценки", en: "Export manual marks" })}
        </Button>
        <OpenButton
          variant="quiet"
          accept=".csv,.tsv,.txt"
          onFile={(file) => watch(async () => void (await importManual(file)))()}
        >
          {say({ ru: "Загрузить мои оценки", en: "Import manual marks" })}
        </OpenButton>
        <Button
          variant="quiet"
          icon="reset"
          disabled={!hasTyped}
          onClick={() => confirm(say(FORGET)) && save({ typed: [] })}
        >
          {say({ ru: "Удалить мои оценки", en: "Clear manual marks" })}
        </Button>
      </Row>
      {outcome instanceof Error && <ErrorText error={outcome} />}
      {Array.isArray(outcome) &&
        outcome.map((warning: Phrase) => (
          <Note key={warning.en} tone="warn" role="status">
            {say(warning)}
          </Note>
        ))}
    </>
  );
}
