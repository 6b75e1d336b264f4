// Turns one side's things into the values of wire.ts, and back. Both sides use it.
import type { ClassNote, Fields, Id, Message, Shared, Value } from "../../../host/wire.ts";
import { CONTAINERS, fill, holds, isContainer, itemsOf, nameOf } from "./containers.ts";
import * as data from "./data.ts";
import { type Ask, Handles } from "./handles.ts";
import { type Class, classOf, HANDLES, isClass, isNative } from "./kinds.ts";

/** Sends a message to the other side, and gives its answer. */
export type Relay = <Body>(message: Message) => Message<Body>;

export interface End {
  readonly isChecks: boolean;
  /** Whether the other side is. */
  readonly isPython: boolean;
  readonly ask: Ask;
  placeOf?(kind: Class): ClassNote["place"];
  /** What to send in place of a handle of an own thing. */
  substitute?(thing: object): Value | undefined;
}

/** The language's own classes that one side's name may stand for on the other. */
const COMMON_CLASSES = [
  ...[Object, Array, Map, Set, Error, TypeError, RangeError],
  ...[SyntaxError, ReferenceError, EvalError, URIError, AggregateError],
];

/** Stands for the class of functions. The real one would compile any text. */
const FUNCTION = Object.defineProperty(class {}, "name", { value: "function" });

const mapValues = <A, B>(fields: Readonly<Record<string, A>>, change: (value: A) => B) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value)]));

export class Link {
  readonly handles: Handles;
  #lastId: Id;
  readonly #things = new Map<Id, object>();
  /** Each thing that has crossed, as it goes from now on. */
  readonly #values = new WeakMap<object, Extract<Value, { 0: "ref" | "object" }>>();
  /** What each shared container held when the two sides last agreed. */
  readonly #agreed = new Map<Id, readonly unknown[]>();
  readonly #symbols = new Map<symbol, Value>();
  /** What must go with the next message. */
  #news: { classes?: ClassNote[]; shared?: Shared[]; dropped?: Id[] } = {};

  constructor(readonly end: End) {
    this.#lastId = end.isChecks ? 0 : -1;
    this.handles = new Handles(this.encode, end.ask, end.isPython);
  }

  readonly encode = (value: unknown): Value => {
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    // To Python a whole number is an `int`, which has no minus zero.
    if (typeof value === "number") return data.encodeNumber(this.end.isPython ? value + 0 : value);
    if (typeof value === "bigint") return data.encodeInteger(value);
    if (typeof value === "symbol") return this.#encodeSymbol(value);
    return value === undefined ? ["undefined"] : this.#encodeThing(value);
  };

  readonly decode = (value: Value): unknown => {
    if (typeof value !== "object" || value === null) return value;
    switch (value[0]) {
      case "ref":
        return this.#thingOf(value[1]);
      case "object":
        if (value[3] !== undefined) return this.decode(value[3]);
        if (this.#things.has(value[1])) return this.#thingOf(value[1]);
        return this.adopt(value[1], this.handles.object(this.#thingOf(value[2])));
      case "undefined":
        return undefined;
      case "float":
        return data.decodeFloat(value[1]);
      case "int":
        return data.decodeInteger(value[1]);
      case "tuple":
        return value[1].map(this.decode);
      case "fields":
        return mapValues(value[1], this.decode);
      case "data":
        if (value[1] === "symbol") return this.#decodeSymbol(value, value[2]);
        return data.makeData(value[1], value[2].map(this.decode));
      case "error": {
        const error = new (value[2] === "TypeError" ? TypeError : Error)();
        Object.assign(error, { name: value[2], message: value[3].map(this.decode).join(", ") });
        return this.#things.get(value[1]) ?? this.adopt(value[1], error);
      }
      default:
        throw new TypeError("this is no value");
    }
  };

  encodeFields(fields: object): Fields {
    return mapValues(Object(fields), this.encode);
  }

  /** Adds all that the other side must know before it reads `body`. */
  pack<Body>(body: Body): Message<Body> {
    if (this.#agreed.size > 0) this.#agreed.forEach(this.#review);
    const message = Object.assign(this.#news, { body });
    this.#news = {};
    return message;
  }

  /** Takes in what comes with a message's body. */
  unpack({ classes, shared, dropped }: Message): void {
    if (classes) for (const note of classes) if (!this.#things.has(note.id)) this.#mirror(note);
    if (shared) this.#update(shared);
    // The thing itself is kept, since the host may still ask to be shown it.
    if (dropped) for (const id of dropped) this.#forget(id);
  }

  /** Makes `thing` stand for one of the other side's. */
  adopt(id: Id, thing: object): object {
    if (this.#isOwn(id)) throw new TypeError("this id is not the other side's");
    this.#keep(thing, id);
    return thing;
  }

  /** Whether it is the other side's thing, or a container that they share. */
  isForeign(thing: unknown): boolean {
    const id = this.#values.get(Object(thing))?.[1];
    return id !== undefined && (!this.#isOwn(id) || this.#agreed.has(id));
  }

  #encodeThing(thing: object): Value {
    const known = this.#values.get(thing);
    if (known && (!this.end.substitute || this.isForeign(thing))) return known;
    const subject = HANDLES.get(thing)?.subject;
    if (subject) return this.encode(subject());
    if (!known && isContainer(thing)) return ["ref", this.#share(this.#keep(thing))];
    const parts = data.dataOf(thing, this.end.isPython);
    if (parts) return ["data", parts[0], parts[1].map(this.encode)];
    return this.end.substitute?.(thing) ?? known ?? this.#lend(thing);
  }

  #lend(thing: object): Value {
    if (isClass(thing)) return ["ref", this.#note(thing)];
    const kind = typeof thing === "function" ? FUNCTION : (classOf(thing) ?? Object);
    const value = ["object", this.#keep(thing), this.#note(kind)] as const;
    this.#values.set(thing, value);
    return value;
  }

  #note(kind: Class): Id {
    const known = this.#values.get(kind);
    if (known) return known[1];
    const parents: Id[] = [];
    for (let base = classOf(kind.prototype); base; base = classOf(base.prototype)) {
      parents.push(this.#note(base));
    }
    const [id, place] = [this.#keep(kind), this.end.placeOf?.(kind)];
    const isCallable = kind === FUNCTION || undefined;
    const library = isCallable || isNative(kind) ? "" : undefined;
    this.#news.classes ??= [];
    this.#news.classes.push({ id, name: String(kind.name), parents, library, isCallable, place });
    return id;
  }

  #mirror(note: ClassNote): void {
    const common = note.library === "" && COMMON_CLASSES.find(({ name }) => name === note.name);
    const parent = note.parents[0] === undefined ? undefined : this.#thingOf(note.parents[0]);
    // A common class keeps an id of its own, for when this side speaks of it.
    if (common && !this.#isOwn(note.id)) this.#things.set(note.id, common);
    else this.adopt(note.id, this.handles.mirror(note, parent));
  }

  /** A symbol has a number beside its description, so that it comes back as itself. */
  #encodeSymbol(symbol: symbol): Value {
    if (this.end.isPython) return String(symbol);
    const parts = [symbol.description ?? "", this.#newId()];
    if (!this.#symbols.has(symbol)) this.#symbols.set(symbol, ["data", "symbol", parts]);
    return this.#symbols.get(symbol) ?? null;
  }

  #decodeSymbol(value: Value, [description]: readonly Value[]): symbol {
    const known = [...this.#symbols].find(([, each]) => `${each}` === `${value}`);
    const symbol = known?.[0] ?? Symbol(`${description}`);
    this.#symbols.set(symbol, value);
    return symbol;
  }

  readonly #review = (items: readonly unknown[], id: Id): void => {
    if (!holds(this.#thingOf(id), items)) this.#share(id);
    // Only the checks let go, or else a long law would compare ever more containers.
    else if (this.end.isChecks) this.#dropIfUnused(id);
  };

  /** QuickJS frees a thing as soon as nobody holds it, so letting go of it for a moment tells. */
  #dropIfUnused(id: Id): void {
    const weak = new WeakRef(this.#thingOf(id));
    this.#things.delete(id);
    const thing = weak.deref();
    if (thing) return void this.#things.set(id, thing);
    this.#agreed.delete(id);
    this.#news.dropped ??= [];
    this.#news.dropped.push(id);
  }

  #forget(id: Id): void {
    if (this.#agreed.delete(id)) this.#values.delete(this.#thingOf(id));
  }

  #share(id: Id): Id {
    const items = Array.from(this.#agree(id), this.encode);
    this.#news.shared ??= [];
    this.#news.shared.push([id, nameOf(this.#thingOf(id)), items]);
    return id;
  }

  /** All are made before any is filled, since they may hold one another. */
  #update(shared: readonly Shared[]): void {
    for (const [id, name] of shared) {
      if (!this.#agreed.has(id)) this.adopt(id, Reflect.construct(CONTAINERS[name], []));
    }
    for (const [id, , values] of shared) {
      fill(this.#thingOf(id), values.map(this.decode));
      this.#agree(id);
    }
  }

  #agree(id: Id): readonly unknown[] {
    const items = itemsOf(this.#thingOf(id)).slice();
    this.#agreed.set(id, items);
    return items;
  }

  #newId(): Id {
    this.#lastId += 2;
    return this.#lastId;
  }

  #keep(thing: object, id = this.#newId()): Id {
    this.#things.set(id, thing);
    this.#values.set(thing, ["ref", id]);
    return id;
  }

  #thingOf(id: Id): object {
    const thing = this.#things.get(id);
    if (!thing) throw new TypeError(`nothing has the id ${id}`);
    return thing;
  }

  #isOwn(id: Id): boolean {
    return id % 2 === (this.end.isChecks ? 0 : 1);
  }
}
