import { dropped } from "../event-loop.ts";

type Listener = (...args: never[]) => unknown;
type Name = string | symbol;

/** `node:events` */
export class EventEmitter {
  static readonly EventEmitter = EventEmitter;
  #all: { readonly name: Name; readonly listener: Listener; readonly isOnce: boolean }[] = [];

  on(name: Name, listener: Listener): this {
    this.#all.push({ name, listener, isOnce: false });
    return this;
  }

  addListener(name: Name, listener: Listener): this {
    return this.on(name, listener);
  }

  once(name: Name, listener: Listener): this {
    this.#all.push({ name, listener, isOnce: true });
    return this;
  }

  off(name: Name, listener: Listener): this {
    const last = this.#all.findLast((each) => each.name === name && each.listener === listener);
    this.#all = this.#all.filter((each) => each !== last);
    return this;
  }

  removeListener(name: Name, listener: Listener): this {
    return this.off(name, listener);
  }

  removeAllListeners(name?: Name): this {
    this.#all = this.#all.filter((each) => name !== undefined && each.name !== name);
    return this;
  }

  listeners(name: Name): Listener[] {
    return this.#all.filter((each) => each.name === name).map(({ listener }) => listener);
  }

  listenerCount(name: Name): number {
    return this.listeners(name).length;
  }

  eventNames(): Name[] {
    return [...new Set(this.#all.map(({ name }) => name))];
  }

  setMaxListeners(): this {
    return this;
  }

  emit(name: Name, ...args: unknown[]): boolean {
    const listeners = this.listeners(name);
    if (name === "error" && listeners.length === 0) throw args[0];
    this.#all = this.#all.filter((each) => each.name !== name || !each.isOnce);
    for (const listener of listeners) dropped(Reflect.apply(listener, this, args));
    return listeners.length > 0;
  }
}
