import { placeIn } from "./stack.ts";
import { show } from "./values.ts";

/** Keeps what is printed, and the learner's line that printed first. */
export class Console {
  text = "";
  firstLine: number | undefined;
  #bytes = 0;

  constructor(
    readonly limit: number,
    readonly overflow: () => void,
  ) {}

  attach(): void {
    const log = (...values: unknown[]) => this.#write(`${values.map(format).join(" ")}\n`);
    const methods = ["log", "info", "warn", "error", "debug", "table", "dir"];
    Object.assign(globalThis, { console: Object.fromEntries(methods.map((name) => [name, log])) });
  }

  #write(text: string): void {
    this.firstLine ??= placeIn(new Error().stack ?? "").line;
    this.#bytes += text.length;
    if (this.#bytes > this.limit) this.overflow();
    else this.text += text;
  }
}

function format(value: unknown): string {
  return typeof value === "string" ? value : show(value).replace(/^<(.*)>$/s, "$1");
}
