// The worker's half: it reads files and answers the page.
import { InputError, type Phrase, phraseOf, verbatim } from "@lab/text";
import type { Fault, InputFile, Reply } from "./input-file.ts";

class FileFault extends Error {
  constructor(readonly fault: Fault) {
    super(fault.problem.en);
  }
}

/** What went wrong, without the file's name and line. */
export function problemOf(error: unknown): Phrase {
  if (error instanceof InputError) return error.problem;
  return phraseOf(error) ?? verbatim(String(error));
}

/** Runs a reader on the file's text, and blames the file for whatever it refuses. */
export async function read<T>(
  { role, content }: InputFile,
  reader: (text: string) => T,
): Promise<T> {
  try {
    return reader(typeof content === "string" ? content : await content.text());
  } catch (error) {
    const line = error instanceof InputError ? error.line : undefined;
    throw new FileFault({ role, line, problem: problemOf(error) });
  }
}

/** Makes this worker answer each of the page's questions. */
export function answerWith<Question, Report>(work: (question: Question) => Promise<Report>): void {
  const reply = (message: Reply<Report>) => postMessage(message);
  addEventListener("message", async ({ data }: MessageEvent<Question>) => {
    try {
      reply({ report: await work(data) });
    } catch (error) {
      reply({ fault: error instanceof FileFault ? error.fault : { problem: problemOf(error) } });
    }
  });
}
