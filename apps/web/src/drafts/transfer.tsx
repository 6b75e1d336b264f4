import { readArchive, writeArchive } from "@lab/gradebook/drafts";
import { Button, ErrorText, Note, Row } from "@lab/web-kit/design/index.ts";
import { download } from "@lab/web-kit/files/download.ts";
import { OpenButton } from "@lab/web-kit/files/open-button.tsx";
import { parseFile } from "@lab/web-kit/files/read.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { useState } from "react";
import { changeDraft, useDrafts, useDraftsAtRisk } from "./storage.ts";
import { replacing } from "./versions.ts";

function ExportButton() {
  const say = useSay();
  const drafts = useDrafts();
  return (
    <Button
      icon="download"
      disabled={drafts.size === 0}
      onClick={() => download("oop-lab-drafts.json", writeArchive(drafts))}
    >
      {say({ ru: "Выгрузить черновики", en: "Export drafts" })}
    </Button>
  );
}

async function importFrom(file: File): Promise<number> {
  const drafts = await parseFile(file, readArchive);
  for (const [name, draft] of drafts) changeDraft(name, (own) => replacing(own, draft));
  return drafts.size;
}

/** Takes all the drafts to a file, and brings them back from one. */
export function Transfer() {
  const say = useSay();
  const [outcome, setOutcome] = useState<number | Error>();
  return (
    <>
      <Row>
        <ExportButton />
        <OpenButton accept=".json" onFile={(file) => importFrom(file).then(setOutcome, setOutcome)}>
          {say({ ru: "Загрузить из файла", en: "Import drafts" })}
        </OpenButton>
      </Row>
      {typeof outcome === "number" ? (
        <Note tone="good" role="status">
          {say({
            ru: `Загружено черновиков: ${outcome}. Прежние тексты остались в истории каждого.`,
            en: `Drafts imported: ${outcome}. What they replaced is kept in each one's history.`,
          })}
        </Note>
      ) : (
        <ErrorText error={outcome} />
      )}
    </>
  );
}

/** Shows only while storage is full or blocked. */
export function StorageWarning() {
  const say = useSay();
  if (!useDraftsAtRisk()) return null;
  return (
    <Note tone="warn" role="alert">
      <Row>
        {say({
          ru: "Черновики не сохраняются: хранилище браузера заполнено или закрыто. Выгрузите их, прежде чем закрыть вкладку.",
          en: "Drafts are not being saved: the browser's storage is full or blocked. Export them before you close this tab.",
        })}
        <ExportButton />
      </Row>
    </Note>
  );
}
