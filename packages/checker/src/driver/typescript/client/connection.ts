// The checks' end of the link: what they ask of the program and of the host.
import type { Platform } from "@lab/runtime";
import type { Access, Answer, Message, Service, Use, Value } from "../../../host/wire.ts";
import { type Rules, serve } from "../link/access.ts";
import { MISSING } from "../link/handles.ts";
import { Link, type Relay } from "../link/link.ts";
import { seedMathRandom } from "../random.ts";
import { show } from "../values.ts";
import { Failed } from "./failed.ts";
import { rulesFor } from "./rules.ts";
import { twin } from "./subclasses.ts";

/** A check that replaces one of these means to replace it for the program. */
const PATCHABLE = ["Math.random", "Date.now", "console.log", "console.error", "console.warn"];

export class Connection {
  readonly link: Link;
  /** The steps that the transcript has. */
  count = 0;
  /** While a check reads what the program prints: what it has printed. */
  captured: string | undefined;
  /** The program's last whole run. */
  run: unknown;
  /** What the program has thrown, each with the count then. */
  readonly raised = new Map<unknown, number>();
  /** The last error that came while `lab.raises` expected another. */
  awaited: { readonly error: unknown; readonly expected: string } | undefined;
  readonly #rules: Rules;
  #isEnding = false;
  /** What failed in a function that the program called. The program must not be able to hide it. */
  readonly #failed: unknown[] = [];
  readonly #patches = PATCHABLE.map((path) => {
    const [owner = "", name = ""] = path.split(".");
    const holder = Reflect.get(globalThis, owner);
    return { owner, name, holder, real: holder[name], sent: holder[name] };
  });

  constructor(
    readonly platform: Platform,
    readonly relay: Relay,
  ) {
    this.link = new Link({
      firstId: 2,
      isPython: false,
      ask: (access) => this.ask(access),
      subclassFor: (own) => {
        if (!this.#isEnding) twin(own, this.link, (use) => this.ask(use));
        return own;
      },
      substitute: (thing) => (this.#isEnding ? ["data", "text", [show(thing)]] : undefined),
    });
    this.#rules = rulesFor(this.link);
    platform.print = (text) => this.#hear(text);
  }

  /** Gives the answer or `MISSING`, or throws what the program threw. */
  ask(use: Use): unknown {
    for (const patch of this.#patches) {
      const now = patch.holder[patch.name];
      if (now === patch.sent) continue;
      patch.sent = now;
      const value: [Value?] = now === patch.real ? [] : [this.link.encode(now)];
      this.#send(this.link.pack(["patch", patch.owner, patch.name, ...value]));
    }
    const value = this.#send(this.link.pack(use));
    if (value === MISSING && use[0] === "invoke")
      this.#raise(new TypeError(`${use[2]} is not a function`));
    return value;
  }

  /** The host's answer is trusted, and is what wire.ts says. */
  service<T>(body: Service): T {
    return this.#send({ body }) as T;
  }

  /** Seeds this side. The program's is seeded by the request that goes with this. */
  seed(seed: number): void {
    seedMathRandom(seed);
    const [random] = this.#patches;
    if (random) random.real = random.sent = Math.random;
  }

  /** The block's last word. */
  end(tell: (encode: (value: unknown) => Value) => Service): void {
    this.#isEnding = true;
    this.relay(this.link.pack(tell(this.link.encode)));
  }

  /** The program uses a thing of the checks'. */
  serve(request: Message<Access>): Message<Answer> {
    const { platform, link } = this;
    platform.pass();
    this.#read(request, () => undefined);
    try {
      return link.pack(serve(link, this.#rules, request.body));
    } catch (error) {
      platform.pass();
      if (Failed.kindOf(error)) this.#failed.push(error);
      return link.pack(["error", link.encode(error)]);
    }
  }

  #send(message: Message): unknown {
    const { platform, link } = this;
    platform.pass();
    const captures = this.captured !== undefined;
    const reply = this.relay<Answer>(captures ? { ...message, captures } : message);
    platform.pass();
    const { body } = reply;
    const value = this.#read(reply, () => {
      if (body[0] === "value" || body[0] === "error") return link.decode(body[1]);
      return body[0] === "missing" ? MISSING : body[1];
    });
    if (body[0] === "stop") platform.stop(Object(value));
    if (this.#failed.length > 0) throw this.#failed.splice(0)[0];
    return body[0] === "error" ? this.#raise(value) : value;
  }

  #raise(error: unknown): never {
    this.raised.set(error, this.count);
    throw error;
  }

  /** What cannot be read is the program's fault, and ends the block. */
  #read(message: Message, read: () => unknown): unknown {
    try {
      this.count = message.count ?? this.count;
      this.run = message.run ?? this.run;
      this.#hear(message.printed?.text ?? "");
      this.link.unpack(message);
      return read();
    } catch {
      return this.platform.stop({ kind: "crash" });
    }
  }

  #hear(text: string): void {
    if (this.captured !== undefined) this.captured += text;
  }
}
