import { isatty } from "node:tty";
import { decode, inFile, requireFileSize, visible } from "@lab/text";

/** Reads no further than it is asked to, so that a person or a script can answer line by line. */
async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
  let chunks: Buffer[] = [];
  let size = 0;
  const take = () => {
    const text = inFile("stdin", () => decode(Buffer.concat(chunks)));
    [chunks, size] = [[], 0];
    return text === "" ? [] : text.replace(/\n$/, "").split("\n");
  };
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    inFile("stdin", () => requireFileSize(size));
    if (chunk.at(-1) === 0x0a) yield* take();
  }
  yield* take();
}

/** This process's standard streams, as a program's input and output. */
export class Terminal {
  /** Whether a person is there to press Ctrl+C. */
  readonly isWatched = [0, 1, 2].some(isatty);
  /** All that was printed, if it is kept. */
  output = "";
  readonly #screen: NodeJS.WriteStream | undefined;
  #lines: AsyncGenerator<string, undefined> | undefined;
  #isMidLine = false;

  /** Output that is kept for JSON is still shown to a person who must answer its questions. */
  constructor(readonly keepsOutput: boolean) {
    this.#screen = keepsOutput ? (isatty(0) ? process.stderr : undefined) : process.stdout;
  }

  /** A program may go back to the start of its line, and has no other control of the screen. */
  print(text: string): void {
    if (this.keepsOutput) this.output += text;
    this.#screen?.write(text.split("\r").map(visible).join("\r"));
    this.#isMidLine = !text.endsWith("\n");
  }

  /** Null at the end of the input. */
  async readLine(): Promise<string | null> {
    this.#lines ??= linesOf(process.stdin);
    const { value = null } = await this.#lines.next();
    if (value !== null && isatty(0)) this.#isMidLine = false;
    return value;
  }

  /** Lets go of the input, and leaves the cursor at the start of a line. */
  close(): void {
    if (this.#lines) process.stdin.destroy();
    if (this.#isMidLine && this.#screen?.isTTY) this.#screen.write("\n");
  }
}
