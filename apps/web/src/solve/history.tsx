import type { Version } from "@lab/gradebook/drafts";
import { Badge, Button, Scroller } from "@lab/web-kit/design/index.ts";
import { useLanguage, useSay } from "@lab/web-kit/language/language.ts";
import styles from "./history.module.css";

const PREVIEW_LENGTH = 4000;

/** The versions that passed, and those that a deletion, a reset, a file or another tab replaced. */
export function History({
  versions,
  onRestore,
}: {
  versions: readonly Version[];
  onRestore(version: Version): void;
}) {
  const say = useSay();
  const when = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  if (versions.length === 0) return null;
  return (
    <details className={styles.history}>
      <summary>
        {say({ ru: "История черновика", en: "The draft's history" })} ({versions.length})
      </summary>
      {versions.map((version, at) => (
        <div key={at} className={styles.version}>
          <p>
            <time dateTime={version.savedAt}>{when.format(new Date(version.savedAt))}</time>{" "}
            {version.passed && <Badge tone="good">{say({ ru: "зачтено", en: "passed" })}</Badge>}{" "}
            {version.files && <code>+ {Object.keys(version.files).join(", ")}</code>}
          </p>
          <Button onClick={() => onRestore(version)}>
            {say({ ru: "Вернуть", en: "Restore" })}
          </Button>
          <Scroller>
            <pre>{version.source.slice(0, PREVIEW_LENGTH)}</pre>
          </Scroller>
        </div>
      ))}
    </details>
  );
}
