// Proxies that stand for the other side's objects, functions and classes.
import type { Access, ClassNote } from "../../../host/wire.ts";
import { define, HANDLES, isObject } from "./kinds.ts";
import type { Link } from "./link.ts";

/** Stands for the answer `missing`. */
export const MISSING = Symbol("missing");

/** The other side. */
export interface Peer {
  readonly isPython: boolean;
  /** Gives its answer or `MISSING`, or throws what it threw. */
  ask(access: Access): unknown;
  /** The other side's class for a class of this one that extends a mirror. */
  subclassFor?(own: object): object;
}

/** What a handle knows without asking. */
interface Known {
  readonly prototype: object | null;
  readonly members: Readonly<Record<string, unknown>>;
  /** The thing to ask about, if that is not the handle's own. */
  readonly subject?: () => unknown;
}

const { call, apply, bind } = Function.prototype;

/** It may be called and constructed, and has no property that binds a proxy's answers. */
const callable = () => Object.bind(undefined);

export class Handles {
  /** What a `with` block gives as `this` to a plain call. */
  scope: object | undefined;
  readonly #known = new WeakMap<object, Known>();
  readonly #notes = new WeakMap<object, ClassNote>();
  /** By handle, the functions that were got from it, each with its name there. */
  readonly #methods = new WeakMap<object, Map<unknown, string>>();

  constructor(
    readonly link: Link,
    readonly peer: Peer,
  ) {}

  has(thing: unknown): boolean {
    return isObject(thing) && this.#known.has(thing);
  }

  isMirror(thing: unknown): boolean {
    return isObject(thing) && this.#notes.has(thing);
  }

  /** The thing by which the other side knows this one. */
  resolved(thing: object): object {
    const known = this.#known.get(thing);
    if (known) return known.subject ? Object(known.subject()) : thing;
    return (typeof thing === "function" && this.peer.subclassFor?.(thing)) || thing;
  }

  /** `thing`, for a call of one of its methods. On a handle that is then one request, and not two. */
  readonly callee = (thing: unknown): unknown => {
    const known = isObject(thing) && this.#known.get(thing);
    if (!known) return thing;
    const get =
      (_: object, key: string | symbol) =>
      (...args: unknown[]) =>
        typeof key === "string" && !Object.hasOwn(known.members, key)
          ? this.#invoke(thing, key, args)
          : Object(thing)[key](...args);
    return new Proxy({}, { get });
  };

  /** A class with the same name and ancestors, so that `instanceof` needs no request. */
  mirror(note: ClassNote, parent: object | undefined): object {
    const members = { name: String(note.name), call, apply, bind, prototype: {} };
    const kind = this.#make(callable(), { prototype: parent ?? Function.prototype, members });
    let real: unknown;
    members.prototype = this.#make(
      {},
      {
        prototype: parent ? Reflect.get(parent, "prototype") : Object.prototype,
        members: { constructor: kind },
        subject: () => (real ??= this.peer.ask(["get", this.link.encode(kind), "prototype"])),
      },
    );
    this.#notes.set(kind, note);
    HANDLES.set(kind, true);
    return kind;
  }

  object(kind: object): object {
    const note = this.#notes.get(kind);
    if (note?.isCallable) {
      const members = { call, apply, bind, prototype: {} };
      return this.#make(callable(), { prototype: Function.prototype, members });
    }
    if (typeof kind !== "function") throw new TypeError("this is no class");
    const members: Record<string, unknown> = { constructor: kind };
    const handle = this.#make({}, { prototype: kind.prototype, members });
    if (note?.library === "" && note.name === "Promise") {
      const settled = () => new Promise((resolve) => resolve(this.#operate("await", handle)));
      for (const name of ["then", "catch", "finally"] as const) {
        members[name] = (...args: unknown[]) =>
          Reflect.apply(Promise.prototype[name], settled(), args);
      }
    }
    return handle;
  }

  #make(target: object, known: Known): object {
    const { link, peer } = this;
    const set = (key: string | symbol, value: unknown) =>
      typeof key === "string" &&
      peer.ask(["set", link.encode(handle), key, link.encode(value)]) !== MISSING;
    const handle: object = new Proxy(target, {
      getPrototypeOf: () => known.prototype,
      preventExtensions: () => false,
      get: (_, key, receiver) => {
        const value = this.#get(handle, known, key, receiver);
        return value === MISSING ? undefined : value;
      },
      has: (_, key) => this.#get(handle, known, key, handle) !== MISSING,
      set: (_, key, value, receiver) =>
        receiver === handle ? set(key, value) : define(receiver, key, value),
      defineProperty: (_, key, { value }) => set(key, value),
      deleteProperty: (_, key) =>
        peer.ask(["delete", link.encode(handle), String(key)]) !== MISSING,
      ownKeys: () => (peer.isPython ? [] : Object(this.#operate("keys", handle))),
      getOwnPropertyDescriptor: (_, key) => {
        if (peer.isPython || typeof key === "symbol") return undefined;
        const field = this.#operate("descriptor", handle, key);
        return isObject(field) ? { ...field, configurable: true } : undefined;
      },
      apply: (_, self, args) => this.#apply(handle, self, args),
      construct: (_, args, kind) => Object(this.#apply(kind, undefined, args)),
    });
    this.#known.set(handle, known);
    HANDLES.set(handle, false);
    return handle;
  }

  #get(handle: object, known: Known, key: string | symbol, receiver: unknown): unknown {
    if (key === Symbol.toPrimitive) return (hint: string) => this.#primitive(receiver, hint);
    if (key === Symbol.iterator) return () => this.#iterate(receiver);
    if (typeof key === "symbol") return MISSING;
    if (Object.hasOwn(known.members, key)) return known.members[key];
    // `super.area` runs a getter on the heir's object.
    const getter =
      known.subject && receiver !== handle && this.#invoke(handle, "__lookupGetter__", [key]);
    if (typeof getter === "function") return this.#apply(getter, receiver, []);
    const value = this.peer.ask(["get", this.link.encode(handle), key]);
    if (typeof value === "function") {
      this.#methods.set(handle, (this.#methods.get(handle) ?? new Map()).set(value, key));
    }
    return value;
  }

  #apply(handle: object, self: unknown, args: readonly unknown[]): unknown {
    const name = isObject(self) ? this.#methods.get(self)?.get(handle) : undefined;
    if (name !== undefined) return this.#invoke(self, name, args);
    const hasThis = self !== undefined && self !== this.scope && !this.peer.isPython;
    if (hasThis) return this.#invoke(handle, "call", [self, ...args]);
    return this.peer.ask(["call", this.link.encode(handle), args.map(this.link.encode), {}]);
  }

  #invoke(self: unknown, name: string, args: readonly unknown[]): unknown {
    const { encode } = this.link;
    const value = this.peer.ask(["invoke", encode(self), name, args.map(encode), {}]);
    if (value === MISSING) throw new TypeError(`${name} is not a function`);
    return value;
  }

  #operate(name: string, ...operands: unknown[]): unknown {
    return this.peer.ask(["operate", name, operands.map(this.link.encode)]);
  }

  #primitive(self: unknown, hint: string): unknown {
    if (hint === "number") return this.#operate("float", self);
    const value = hint === "default" && !this.peer.isPython ? Object(self).valueOf?.() : undefined;
    return value === undefined || isObject(value) ? this.#operate("str", self) : value;
  }

  *#iterate(self: unknown): Generator<unknown> {
    const iterator = this.#operate("iter", self);
    for (;;) {
      const item = this.#operate("next", iterator);
      if (item === MISSING) return;
      yield item;
    }
  }
}
