// Turns one side's things into the values of wire.ts, and back. Both sides use it.
import type { ClassNote, Fields, Id, Message, Shared, Value } from "../../../host/wire.ts";
import { CONTAINERS, containerOf, Watched } from "./containers.ts";
import {
  decodeData,
  decodeFloat,
  decodeInteger,
  encodeData,
  encodeInteger,
  encodeNumber,
  encodeSymbol,
  Property,
} from "./data.ts";
import { Handles, type Peer } from "./handles.ts";
import {
  type Class,
  COMMON_CLASSES,
  classesOf,
  FUNCTION,
  isClass,
  isNative,
  isObject,
} from "./kinds.ts";

/** Sends a message to the other side, and gives its answer. */
export type Relay = <Body>(message: Message) => Message<Body>;

export interface End extends Peer {
  /** 1 for the program's side, 2 for the checks'. */
  readonly firstId: 1 | 2;
  placeOf?(kind: Class): ClassNote["place"];
  /** What to send in place of an own thing that is no container. */
  substitute?(thing: object): Value | undefined;
}

export class Link {
  readonly handles: Handles;
  readonly #end: End;
  #nextId: Id;
  readonly #things = new Map<Id, object>();
  readonly #ids = new WeakMap<object, Id>();
  /** Each own object that has gone as a handle, as it goes every time. */
  readonly #lent = new WeakMap<object, Value>();
  readonly #watched = new Map<Id, Watched>();
  #classes: ClassNote[] = [];
  #shared: Shared[] = [];

  constructor(end: End) {
    this.#end = end;
    this.#nextId = end.firstId;
    this.handles = new Handles(this, end);
  }

  readonly encode = (value: unknown): Value => {
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    // To Python a whole number is an `int`, which has no minus zero.
    if (typeof value === "number") return encodeNumber(this.#end.isPython ? value + 0 : value);
    if (typeof value === "bigint") return encodeInteger(value);
    if (typeof value === "symbol" && this.#end.isPython) return String(value);
    if (typeof value === "symbol") return encodeSymbol(value, () => this.#newId());
    return isObject(value) ? this.#encodeThing(this.handles.resolved(value)) : ["undefined"];
  };

  encodeFields(fields: object): Fields {
    return Object.fromEntries(Object.entries(fields).map(([k, value]) => [k, this.encode(value)]));
  }

  readonly decode = (value: Value): unknown => {
    if (typeof value !== "object" || value === null) return value;
    switch (value[0]) {
      case "undefined":
        return undefined;
      case "float":
        return decodeFloat(value[1]);
      case "int":
        return decodeInteger(value[1]);
      case "tuple":
        return value[1].map(this.decode);
      case "fields":
        return this.decodeFields(value[1]);
      case "data":
        return decodeData(value[1], value[2].map(this.decode));
      case "ref":
        return this.#thingOf(value[1]);
      case "object":
        if (value[3] !== undefined) return this.decode(value[3]);
        return (
          this.#things.get(value[1]) ??
          this.#adopt(value[1], this.handles.object(this.#thingOf(value[2])))
        );
      case "error":
        return (
          this.#things.get(value[1]) ?? this.#adopt(value[1], this.#errorOf(value[2], value[3]))
        );
      default:
        throw new TypeError("this is no value");
    }
  };

  decodeFields(fields: Fields): Record<string, unknown> {
    return Object.fromEntries(Object.entries(fields).map(([k, value]) => [k, this.decode(value)]));
  }

  /** Adds all that the other side must know before it reads `body`. */
  pack<Body>(body: Body): Message<Body> {
    const dropped: Id[] = [];
    this.#watched.forEach((watched, id) => {
      if (watched.isChanged) this.#share(id, watched);
      // Only the checks let go, or else a long law would compare ever more containers.
      else if (this.#end.firstId === 2 && !watched.isHeldElsewhere()) dropped.push(id);
    });
    for (const id of dropped) this.#watched.delete(id);
    const message = this.packLast(body);
    return dropped.length > 0 ? { ...message, dropped } : message;
  }

  /** The same, without a look at any container: that could run the program's code. */
  packLast<Body>(body: Body): Message<Body> {
    const [classes, shared] = [this.#classes, this.#shared];
    if (classes.length + shared.length === 0) return { body };
    [this.#classes, this.#shared] = [[], []];
    return { body, classes, shared };
  }

  /** Takes in what comes with a message's body. */
  unpack({ classes, shared, dropped }: Message): void {
    for (const note of classes ?? []) if (!this.#things.has(note.id)) this.#mirror(note);
    if (shared) this.#update(shared);
    for (const id of dropped ?? []) {
      const watched = this.#watched.get(id);
      if (!watched) continue;
      // The host may still ask to be shown it.
      this.#things.set(id, watched.thing);
      this.#ids.delete(watched.thing);
      this.#watched.delete(id);
    }
  }

  /** Makes `own` stand for the thing that `handle` has stood for. */
  replace(handle: object, own: object): void {
    const id = this.#ids.get(handle);
    if (id === undefined || !this.handles.has(handle)) throw new TypeError("this is no handle");
    this.#keep(id, own);
  }

  /** Whether it is the other side's thing, or a container that they share. */
  isForeign(thing: unknown): boolean {
    const id = isObject(thing) ? this.#ids.get(thing) : undefined;
    return id !== undefined && (!this.#isOwn(id) || this.#watched.has(id));
  }

  #encodeThing(thing: object): Value {
    const id = this.#ids.get(thing);
    if (id !== undefined && (this.#watched.has(id) || !this.#isOwn(id))) return ["ref", id];
    const container = id === undefined ? containerOf(thing) : undefined;
    if (container) {
      const [made, watched] = [this.#newId(), new Watched(container, thing)];
      this.#ids.set(thing, made);
      this.#watched.set(made, watched);
      this.#share(made, watched);
      return ["ref", made];
    }
    if (thing instanceof Property)
      return ["data", "property", [thing.get, thing.set].map(this.encode)];
    const data = encodeData(thing, this.#end.isPython);
    return data ?? this.#end.substitute?.(thing) ?? this.#lent.get(thing) ?? this.#lend(thing);
  }

  #lend(thing: object): Value {
    if (isClass(thing)) return ["ref", this.#note(thing)];
    const [kind = Object] = typeof thing === "function" ? [FUNCTION] : classesOf(thing);
    const value: Value = ["object", this.#keep(this.#newId(), thing), this.#note(kind)];
    this.#lent.set(thing, value);
    return value;
  }

  #note(kind: Class): Id {
    const known = this.#ids.get(kind);
    if (known !== undefined) return known;
    const parents = classesOf(kind.prototype).map((parent) => this.#note(parent));
    const id = this.#keep(this.#newId(), kind);
    const isCallable = kind === FUNCTION || undefined;
    const library = isCallable || isNative(kind) ? "" : undefined;
    const place = this.#end.placeOf?.(kind);
    this.#classes.push({ id, name: String(kind.name), parents, library, isCallable, place });
    return id;
  }

  #share(id: Id, watched: Watched): void {
    watched.items = watched.container.items(watched.thing);
    const items = Array.from(watched.items, this.encode);
    this.#shared.push([id, watched.container.name, items]);
  }

  /** All are made before any is filled, since they may hold one another. */
  #update(shared: readonly Shared[]): void {
    const all = shared.map(([id, name, values]) => {
      const known = this.#watched.get(id);
      const container = known?.container ?? CONTAINERS.find((each) => each.name === name);
      if (!container || (!known && this.#isOwn(id))) throw new TypeError("this is no container");
      const watched = known ?? new Watched(container, container.make());
      this.#watched.set(id, watched);
      this.#ids.set(watched.thing, id);
      return { watched, values };
    });
    for (const { watched, values } of all) {
      watched.container.fill(watched.thing, values.map(this.decode));
      watched.items = watched.container.items(watched.thing);
    }
  }

  #mirror(note: ClassNote): void {
    const common = note.library === "" ? COMMON_CLASSES.get(note.name) : undefined;
    if (this.#isOwn(note.id)) throw new TypeError("this id is not the other side's");
    // It keeps an id of its own, for when this side speaks of it.
    if (isObject(common)) this.#things.set(note.id, common);
    else {
      const [parent] = note.parents.slice(0, 1).map((id) => this.#thingOf(id));
      this.#keep(note.id, this.handles.mirror(note, parent));
    }
  }

  #errorOf(name: string, args: readonly Value[]): Error {
    const kind = name === "TypeError" ? TypeError : Error;
    return Object.assign(new kind(args.map(this.decode).join(", ")), { name });
  }

  #adopt(id: Id, thing: object): object {
    if (this.#isOwn(id)) throw new TypeError("this id is not the other side's");
    this.#keep(id, thing);
    return thing;
  }

  #keep(id: Id, thing: object): Id {
    this.#things.set(id, thing);
    this.#ids.set(thing, id);
    return id;
  }

  #thingOf(id: Id): object {
    const thing = this.#watched.get(id)?.thing ?? this.#things.get(id);
    if (!thing) throw new TypeError(`nothing has the id ${id}`);
    return thing;
  }

  #isOwn(id: Id): boolean {
    return id % 2 === this.#end.firstId % 2;
  }

  #newId(): Id {
    this.#nextId += 2;
    return this.#nextId - 2;
  }
}
