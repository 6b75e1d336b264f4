import type { FromGuest, Request, Result, Start } from "../protocol.ts";
import type { Interpreter } from "./interpreter.ts";
import { Line, type Wire } from "./line.ts";

/** Where the interpreters' files are. */
export interface Folder {
  readonly url: URL;
  read(name: string): Promise<BufferSource>;
}

async function start(message: Start, folder: Folder): Promise<Interpreter> {
  if (message.runtime === "python") {
    const { Python } = await import("./python/python.ts");
    return Python.start(folder.url, message);
  }
  const { TypeScript } = await import("./typescript/typescript.ts");
  return TypeScript.start(folder, message);
}

function isLast({ value, problem }: Result): boolean {
  return problem?.kind === "time" || Reflect.get(Object(value), "last") === true;
}

/** The sandbox's side of the conversation. */
export class Server {
  #interpreter: Interpreter | undefined;
  readonly #line: Line;

  constructor(
    readonly folder: Folder,
    wire: Wire,
  ) {
    this.#line = new Line(wire);
  }

  async start(message: Start): Promise<FromGuest> {
    try {
      this.#interpreter = await start(message, this.folder);
      return { snapshot: this.#interpreter.snapshot };
    } catch (error) {
      return { error: String(error) };
    }
  }

  async run(request: Request): Promise<void> {
    const [interpreter, line] = [this.#interpreter, this.#line];
    let left = request.totalSeconds;
    try {
      if (!interpreter) throw new Error("the runtime was not started");
      line.open(request.live);
      for (const [at, task] of request.tasks.entries()) {
        if (request.isEager && at > 0) line.send({});
        else line.poll();
        const seconds = Math.min(request.allowance.seconds, left);
        const result = await interpreter.perform({ request, task, isFirst: !at, seconds, line });
        line.report(result);
        left -= result.seconds;
        if (left <= 0 || isLast(result)) break;
      }
      line.send({ done: true, spent: interpreter.spent });
      // While the host is busy with the results.
      if (!interpreter.spent) interpreter.tidy?.();
    } catch (error) {
      line.send({ error: String(error) });
    }
  }
}
