import { GRACE_SECONDS } from "./limits.ts";
import {
  type FromGuest,
  type Outcome,
  parseOutcome,
  type Request,
  type RuntimeName,
  type ToGuest,
} from "./protocol.ts";

/** A process or a worker that runs `guest/`. */
export interface Guest {
  send(message: ToGuest): void;
  /** Stops it at once, whatever it is doing. */
  end(): void;
}

/** What the checker needs from Node or from a browser. */
export interface Host {
  /** `onMessage` also gets an `error` if the guest dies. */
  spawn(onMessage: (message: FromGuest) => void): Guest;
  /** Python's memory snapshot, if one was saved and is still whole. Neither of these may throw. */
  loadSnapshot(): Promise<Uint8Array | undefined>;
  saveSnapshot(snapshot: Uint8Array): Promise<void>;
}

/** A first start may download the interpreter over a slow line. */
const START_SECONDS = 600;

/** One runtime in one guest, for as long as that guest lives. */
export class Sandbox {
  #guest: Guest | undefined;
  #settle: ((reply: FromGuest) => void) | undefined;
  #spent = false;
  #ended = false;
  readonly #host: Host;
  readonly #runtime: RuntimeName;
  /** Resolves once requests can be answered. */
  readonly started: Promise<void>;

  constructor(host: Host, runtime: RuntimeName) {
    this.#host = host;
    this.#runtime = runtime;
    this.started = this.#start();
    // One that is started ahead of need reports its failure when it is needed.
    this.started.catch(() => this.end());
  }

  get isAlive(): boolean {
    return !this.#ended;
  }

  /** Whether it may serve another submission. */
  get isReusable(): boolean {
    return !this.#ended && !this.#spent;
  }

  /** A guest that does not answer in time, or dies, is ended, and the outcome says why. */
  async ask(request: Request): Promise<Outcome> {
    const reply = await this.#exchange(request, request.seconds + GRACE_SECONDS);
    this.#spent ||= reply?.spent === true;
    if (reply && reply.error === undefined) return parseOutcome(reply.outcome);
    this.end();
    return { problem: reply ? { kind: "crash", text: reply.error } : { kind: "time" } };
  }

  end(): void {
    this.#ended = true;
    this.#guest?.end();
    this.#settle?.({ error: "stopped" });
  }

  async #start(): Promise<void> {
    const saved = this.#runtime === "python" ? this.#host.loadSnapshot() : undefined;
    let reply = await this.#boot(saved);
    // A snapshot that will not start costs only time.
    if (reply?.error && !this.#ended && (await saved)) reply = await this.#boot(undefined);
    if (!reply || reply.error) {
      throw new Error(`the ${this.#runtime} runtime did not start: ${reply?.error ?? "timed out"}`);
    }
    if (reply.snapshot) await this.#host.saveSnapshot(reply.snapshot);
  }

  async #boot(snapshot: Promise<Uint8Array | undefined> | undefined) {
    this.#guest?.end();
    let death: FromGuest | undefined;
    const guest = this.#host.spawn((message) => {
      if (guest !== this.#guest) return;
      if (this.#settle) return this.#settle(message);
      // Nothing was asked, so it died while it was idle.
      death = message;
      this.#spent = true;
    });
    this.#guest = guest;
    const start = { kind: "start", runtime: this.#runtime, snapshot: await snapshot } as const;
    return death ?? this.#exchange(start, START_SECONDS);
  }

  #exchange(message: ToGuest, seconds: number): Promise<FromGuest | undefined> {
    if (this.#ended) return Promise.resolve({ error: "stopped" });
    return new Promise((resolve) => {
      const settle = (reply?: FromGuest) => {
        clearTimeout(timer);
        this.#settle = undefined;
        resolve(reply);
      };
      const timer = setTimeout(settle, seconds * 1000);
      this.#settle = settle;
      this.#guest?.send(message);
    });
  }
}
