import site from "virtual:runtime";
import { Checker, type Report, type RuntimeName, type Suite } from "@lab/checker";
import { browserHost } from "@lab/checker/browser";
import { useLanguage } from "@lab/web-kit/language/language.ts";
import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import { useEffect, useRef, useState } from "react";

/** The share of each runtime's files that has arrived. */
const arrived = { python: atom(0), typescript: atom(0) };

const host = browserHost(new URL(site.folder, document.baseURI), {
  onDownload: (runtime, bytes) => arrived[runtime].set(bytes / site.bytes[runtime]),
});

/** One for the life of the page, so that Python starts once for all the exercises. */
const checker = new Checker(host, { spare: true });

export type Run =
  | { readonly stage: "idle" | "starting" | "stopped" }
  | { readonly stage: "checking"; readonly done: number; readonly total: number }
  | { readonly stage: "done"; readonly report: Report; readonly source: string }
  | { readonly stage: "broken"; readonly error: Error };

export const useArrived = (runtime: RuntimeName) => useStore(arrived[runtime]);

/** Checks one program at a time. Leaving the page stops the check. */
export function useChecker(runtime: RuntimeName, suite: Suite) {
  const language = useLanguage();
  const [run, setRun] = useState<Run>({ stage: "idle" });
  const current = useRef<AbortController>(undefined);

  useEffect(() => {
    // If it cannot start, the first check says so.
    checker.warm(runtime).catch(() => undefined);
    return () => current.current?.abort();
  }, [runtime]);

  async function check(source: string): Promise<Report | undefined> {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    const show = (next: Run) => signal.aborted || setRun(next);
    show({ stage: "starting" });
    try {
      const onProgress = (done: number, total: number) => show({ stage: "checking", done, total });
      const report = await checker.check({ runtime, source }, suite, {
        language,
        signal,
        onProgress,
      });
      show({ stage: "done", report, source });
      return report;
    } catch (error) {
      show({ stage: "broken", error: error instanceof Error ? error : new Error(String(error)) });
      return undefined;
    }
  }

  function stop(): void {
    current.current?.abort();
    setRun({ stage: "stopped" });
  }

  return { run, check, stop };
}
