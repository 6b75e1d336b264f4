import type { RuntimeName } from "@lab/checker";
import { ErrorText } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { verdictOf } from "../report/verdict.ts";
import { RUNTIME_NAMES } from "./runtimes.ts";
import { type Run, useArrived } from "./use-checker.ts";

function Progress({ label, share }: { label: string; share: number | undefined }) {
  return (
    <label>
      {label}
      <progress value={share} />
    </label>
  );
}

/** A line on how the check is going, which screen readers announce. */
export function RunStatus({
  run,
  runtime,
  isStale,
}: {
  run: Run;
  runtime: RuntimeName;
  isStale: boolean;
}) {
  const say = useSay();
  const arrived = useArrived(runtime);
  const name = RUNTIME_NAMES[runtime];
  switch (run.stage) {
    case "starting":
      return arrived < 1 ? (
        <Progress
          label={say({ ru: `Загружается ${name}…`, en: `Loading ${name}…` })}
          share={arrived}
        />
      ) : (
        <Progress
          label={say({ ru: `Запускается ${name}…`, en: `Running ${name}…` })}
          share={undefined}
        />
      );
    case "checking":
      return (
        <Progress
          label={say({ ru: "Идёт проверка…", en: "Checking…" })}
          share={run.done / run.total}
        />
      );
    case "stopped":
      return say({ ru: "Остановлено", en: "Stopped" });
    case "done":
      if (isStale) return say({ ru: "Изменено после проверки", en: "Edited since the check" });
      return <span className="visually-hidden">{say(verdictOf(run.report))}</span>;
    default:
      return null;
  }
}

/** The checker itself failed, which says nothing about the program. */
export function RunFailure({ error: { message } }: { error: Error }) {
  return (
    <ErrorText
      error={{
        ru: `Проверка не запустилась, и ваша программа тут ни при чём. Проверьте связь и попробуйте ещё раз. (${message})`,
        en: `The checker could not run, through no fault of your program. Check the connection and try again. (${message})`,
      }}
    />
  );
}
