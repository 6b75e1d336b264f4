import type { Class } from "../link/kinds.ts";

const MAX_CALLS = 100;
const MAX_STEPS = 8;

/** Records the way that real calls take through the learner's classes. */
export class Tracer {
  /** One for each of the first calls that came from outside the classes. */
  readonly paths: string[][] = [];
  /** The objects whose methods were called. */
  readonly objects = new Set<unknown>();
  #depth = 0;
  #calls = 0;
  /** A path ends at its first return. */
  #isDescending = false;

  /** Watches the methods of `classes` while `work` runs. */
  trace<T>(classes: readonly Class[], work: () => T): T {
    const undo = classes.flatMap(({ name: owner, prototype }) =>
      Object.entries(Object.getOwnPropertyDescriptors(prototype))
        .filter(([name, { value }]) => name !== "constructor" && typeof value === "function")
        .map(([name, { value }]) => {
          const watched = this.#watch(owner, name, value);
          Reflect.set(prototype, name, watched);
          return () =>
            Reflect.get(prototype, name) === watched && Reflect.set(prototype, name, value);
        }),
    );
    try {
      return work();
    } finally {
      for (const restore of undo) restore();
    }
  }

  #watch(owner: string, name: string, method: (...args: unknown[]) => unknown) {
    return new Proxy(method, {
      apply: (target, self, args) => {
        if (++this.#calls <= MAX_CALLS) this.#enter(self?.constructor?.name, owner, name);
        this.objects.add(self);
        this.#depth += 1;
        try {
          return Reflect.apply(target, self, args);
        } finally {
          this.#depth -= 1;
          this.#isDescending = false;
        }
      },
    });
  }

  #enter(kind: string | undefined, owner: string, name: string): void {
    const step = `${owner}.${name}`;
    const path = this.paths.at(-1);
    if (this.#depth === 0) {
      this.paths.push(kind && kind !== owner ? [`${kind}.${name}`, step] : [step]);
      this.#isDescending = true;
    } else if (path && path.length < MAX_STEPS && this.#isDescending) {
      path.push(step);
    }
  }
}
