import type { Report, RuntimeName } from "@lab/checker";
import { ErrorText } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { verdictOf } from "../report/verdict.ts";
import { useArrived } from "./page-checker.ts";
import { RUNTIME_NAMES } from "./runtimes.ts";
import type { Checking } from "./use-checker.ts";

function Progress({ label, share }: { label: string; share: number | undefined }) {
  return (
    <label>
      {label}
      <progress value={share} />
    </label>
  );
}

/** How much of a runtime has been downloaded, and then that it is starting. */
export function Starting({ runtime }: { runtime: RuntimeName }) {
  const say = useSay();
  const arrived = useArrived(runtime);
  const name = RUNTIME_NAMES[runtime];
  return arrived < 1 ? (
    <Progress label={say({ ru: `Загружается ${name}…`, en: `Loading ${name}…` })} share={arrived} />
  ) : (
    <Progress
      label={say({ ru: `Запускается ${name}…`, en: `Starting ${name}…` })}
      share={undefined}
    />
  );
}

interface CheckStatusProps {
  checking: Checking;
  runtime: RuntimeName;
  report: Report | undefined;
  isStale: boolean;
}

/** A line on how the check is going, which screen readers announce. */
export function CheckStatus({ checking, runtime, report, isStale }: CheckStatusProps) {
  const say = useSay();
  switch (checking.stage) {
    case "starting":
      return <Starting runtime={runtime} />;
    case "checking":
      return (
        <Progress
          label={say({ ru: "Идёт проверка…", en: "Checking…" })}
          share={checking.done / checking.total}
        />
      );
    case "stopped":
      return say({ ru: "Остановлено", en: "Stopped" });
    default:
      if (isStale) return say({ ru: "Изменено после проверки", en: "Edited since the check" });
      return report && <span className="visually-hidden">{say(verdictOf(report))}</span>;
  }
}

/** The interpreter or the checker itself failed, which says nothing about the program. */
export function RuntimeFailure({ error: { message } }: { error: Error }) {
  return (
    <ErrorText
      error={{
        ru: `Запустить программу не удалось, и сама она тут ни при чём. Проверьте связь и попробуйте ещё раз. (${message})`,
        en: `Your program could not be started, through no fault of its own. Check the connection and try again. (${message})`,
      }}
    />
  );
}
