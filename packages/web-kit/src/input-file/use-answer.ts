import { useEffect, useRef, useState } from "react";
import type { Fault } from "./input-file.ts";
import { Reader } from "./reader.ts";

export interface Answer<Report> {
  /** The last that could be made, so it is out of date while there is a fault. */
  readonly report: Report | undefined;
  readonly fault: Fault | undefined;
  readonly isBusy: boolean;
}

/** A worker's answer. Both arguments must stay the same objects until there is a new question. */
export function useAnswer<Question, Report>(
  startWorker: () => Worker,
  question: Question,
): Answer<Report> {
  const reader = useRef<Reader<Question, Report>>(null);
  const [last, setLast] = useState<Omit<Answer<Report>, "isBusy"> & { question: Question }>();

  useEffect(() => {
    const started = new Reader<Question, Report>(startWorker, (question, { report, fault }) =>
      setLast((before) => ({ question, fault, report: report ?? before?.report })),
    );
    reader.current = started;
    return () => started.close();
  }, [startWorker]);
  // Effects run again when a hidden playground is shown, and a second report would rewind its player.
  const isBusy = last?.question !== question;
  useEffect(() => {
    if (isBusy) reader.current?.ask(question);
  }, [question, isBusy]);

  return { report: last?.report, fault: last?.fault, isBusy };
}
