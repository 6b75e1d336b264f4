import type { Version } from "@lab/gradebook/drafts";
import { Button, Scroller } from "@lab/web-kit/design/index.ts";
import { useLanguage, useSay } from "@lab/web-kit/language/language.ts";
import styles from "./history.module.css";

const PREVIEW_LENGTH = 4000;

/** The texts that a reset, a file, an import or another tab replaced. */
export function History({
  versions,
  onRestore,
}: {
  versions: readonly Version[];
  onRestore(source: string): void;
}) {
  const say = useSay();
  const when = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  if (versions.length === 0) return null;
  return (
    <details className={styles.history}>
      <summary>
        {say({ ru: "История черновика", en: "The draft's history" })} ({versions.length})
      </summary>
      {versions.map(({ source, savedAt }) => (
        <div key={source} className={styles.version}>
          <time dateTime={savedAt}>{when.format(new Date(savedAt))}</time>
          <Button onClick={() => onRestore(source)}>{say({ ru: "Вернуть", en: "Restore" })}</Button>
          <Scroller>
            <pre>{source.slice(0, PREVIEW_LENGTH)}</pre>
          </Scroller>
        </div>
      ))}
    </details>
  );
}
