import type { Reply } from "./input-file.ts";

/** How long a newer question waits for an older one, before that is given up. */
const PATIENCE_MS = 400;

const STOPPED = {
  ru: "Не удалось прочитать файл. Обновите страницу.",
  en: "The file could not be read. Reload the page.",
};

/** Puts questions to a worker one at a time. Of those that have to wait, only the last is kept. */
export class Reader<Question, Report> {
  #worker: Worker | undefined;
  #asked: Question | undefined;
  #waiting: Question | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly startWorker: () => Worker,
    private readonly onReply: (question: Question, reply: Reply<Report>) => void,
  ) {}

  ask(question: Question): void {
    this.#waiting = question;
    if (this.#asked === undefined) {
      this.#sendWaiting();
      return;
    }
    this.#timer ??= setTimeout(() => {
      this.close();
      this.#sendWaiting();
    }, PATIENCE_MS);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #sendWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#asked = this.#waiting;
    this.#waiting = undefined;
    if (this.#asked === undefined) return;
    this.#worker ??= this.#start();
    this.#worker.postMessage(this.#asked);
  }

  #start(): Worker {
    const worker = this.startWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply<Report>>) => this.#receive(data);
    worker.onerror = () => {
      this.close();
      this.#receive({ fault: { problem: STOPPED } });
    };
    return worker;
  }

  #receive(reply: Reply<Report>): void {
    if (this.#asked !== undefined) this.onReply(this.#asked, reply);
    this.#sendWaiting();
  }
}
