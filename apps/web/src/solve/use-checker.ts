import site from "virtual:runtime";
import { Checker, type Report, type RuntimeName, type Suite } from "@lab/checker";
import { browserHost } from "@lab/checker/browser";
import { programOf, type Work } from "@lab/gradebook/drafts";
import type { Language } from "@lab/text";
import { useLanguage } from "@lab/web-kit/language/language.ts";
import { useStore } from "@nanostores/react";
import { map } from "nanostores";
import { useEffect, useEffectEvent, useRef, useState } from "react";

/** The share of each runtime's files that has arrived. */
const arrived = map({ python: 0, typescript: 0 });

const host = browserHost(new URL(site.folder, document.baseURI), {
  onDownload: (runtime, bytes) => arrived.setKey(runtime, bytes / site.bytes[runtime]),
});

/** One for the life of the page, so that Python starts once for all the exercises. */
const checker = new Checker(host, { spare: true });

export type Checking =
  | { readonly stage: "idle" | "starting" | "stopped" }
  | { readonly stage: "checking"; readonly done: number; readonly total: number }
  | { readonly stage: "broken"; readonly error: Error };

export interface Checked {
  readonly work: Work;
  readonly language: Language;
  readonly report: Report;
}

/** Each draft's last report, which outlives a look at another page. */
const reports = map<Record<string, Checked | undefined>>({});

export const useArrived = (runtime: RuntimeName) => useStore(arrived)[runtime];

/** Checks one draft. Leaving the page stops the check. */
export function useChecker(name: string, runtime: RuntimeName, suite: Suite) {
  const language = useLanguage();
  const [checking, setChecking] = useState<Checking>({ stage: "idle" });
  const current = useRef<AbortController>(undefined);
  const last = useStore(reports)[name];
  const isBusy = checking.stage === "starting" || checking.stage === "checking";
  const isForeign = last !== undefined && last.language !== language;

  useEffect(() => {
    // If it cannot start, the first check says so.
    checker.warm(runtime).catch(() => undefined);
    return () => current.current?.abort();
  }, [runtime]);

  async function check(work: Work): Promise<Report | undefined> {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    const show = (next: Checking) => signal.aborted || setChecking(next);
    const onProgress = (done: number, total: number) => show({ stage: "checking", done, total });
    show({ stage: "starting" });
    try {
      const options = { language, signal, onProgress };
      const report = await checker.check(programOf(work, runtime), suite, options);
      reports.setKey(name, { work, language, report });
      show({ stage: "idle" });
      return report;
    } catch (error) {
      show({ stage: "broken", error: error instanceof Error ? error : new Error(String(error)) });
      return undefined;
    }
  }

  function stop(): void {
    current.current?.abort();
    setChecking({ stage: "stopped" });
  }

  // The checks word some of their feedback as they run, so another language takes another run.
  const retell = useEffectEvent(() => {
    reports.setKey(name, undefined);
    if (last) check(last.work);
  });
  useEffect(() => {
    if (isForeign && !isBusy) retell();
  }, [isForeign, isBusy]);

  return { checking, isBusy, checked: isBusy || isForeign ? undefined : last, check, stop };
}
