import type { Event, FromGuest } from "../protocol.ts";

/** What differs between a child process and a browser's worker. */
export interface Wire {
  send(message: FromGuest): void;
  /** The host's next answer. A process blocks until it comes, and a worker gives a promise. */
  receive(): unknown;
}

/** Events wait this long for others to go with them. */
const GATHER_MS = 16;
const MAX_GATHERED = 256;

/** The sandbox's end of a session. It gathers events, so that a flood is few messages. */
export class Line {
  readonly #wire: Wire;
  #events: Event[] = [];
  #sentAt = -Infinity;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  emit(event: Event): void {
    const last = this.#events.at(-1);
    if (last?.kind === "output" && event.kind === "output") {
      this.#events[this.#events.length - 1] = { kind: "output", text: `${last.text}${event.text}` };
    } else this.#events.push(event);
    if (this.#events.length >= MAX_GATHERED) this.send({});
    else this.poll();
  }

  /** Sends the events that have waited long enough. An interpreter calls it as it works. */
  poll(): void {
    if (this.#events.length > 0 && performance.now() - this.#sentAt >= GATHER_MS) this.send({});
  }

  /** The host's answer, or in a worker a promise of it. */
  ask(question: Event): unknown {
    this.send({ question });
    return this.#wire.receive();
  }

  /** Sends `message`, and with it the events that came before. */
  send(message: FromGuest): void {
    const events = this.#events;
    this.#events = [];
    this.#wire.send(events.length > 0 ? { events, ...message } : message);
    this.#sentAt = performance.now();
  }
}
