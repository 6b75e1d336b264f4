import type { Phrase } from "@lab/text";

/** A file that a playground reads. */
export interface InputFile {
  /** The name of the sample whose place it takes. */
  readonly role: string;
  readonly name: string;
  /** A file too large to edit stays as bytes, which only a worker decodes. */
  readonly content: string | File;
}

/** Something to say about a file, or about one line of it. */
export interface Remark {
  readonly problem: Phrase;
  readonly line?: number | undefined;
}

/** Why there is no report. With no `role`, no file is to blame. */
export interface Fault extends Remark {
  readonly role?: string;
}

/** What a worker sends back. A report is plain data, cut to the size that a page can show. */
export type Reply<Report> =
  | { readonly report: Report; readonly fault?: undefined }
  | { readonly report?: undefined; readonly fault: Fault };
