import type { Platform, Scope } from "@lab/runtime";
import type { Holding } from "../../../host/wire.ts";
import { MISSING } from "../link/handles.ts";
import { Declared } from "./declared.ts";
import type { Demo } from "./demo.ts";

/** One load of the learner's program. */
export class Program {
  readonly declared: Declared;
  readonly scopes: ReadonlyMap<string, Scope>;
  /** The top-level names of all its files, and the entry's before others. It is no record. */
  readonly module: Scope = Object.create(Object.create(null));

  /** With a `demo`, the load is lenient. */
  constructor(platform: Platform, demo: Demo | undefined) {
    this.declared = new Declared(platform);
    const after = this.declared.record;
    this.scopes = demo?.load(after) ?? platform.load(platform.modules(), { isMain: true, after });
    if (!demo) platform.drain();
    for (const scope of [...this.scopes.values(), this.scopes.get(platform.entry) ?? {}]) {
      for (const name of Object.keys(scope).filter((each) => !each.startsWith("#"))) {
        const get = () => scope[name];
        const set = (value: unknown) => Reflect.set(scope, name, value);
        Object.defineProperty(this.module, name, {
          get,
          set,
          enumerable: true,
          configurable: true,
        });
      }
    }
  }

  /** What a declaration made, or `MISSING`. It takes its name back from a later declaration. */
  reclaim(file: string, line: number): unknown {
    const { declared } = this;
    const [found, scope] = [declared.at(file, line), this.scopes.get(file)];
    if (!found || !scope) return MISSING;
    const [made, held] = [declared.madeBy(found), scope[found.name]];
    // The rest of its own task looks it up by that name too.
    if (made && held !== made && declared.makerOf(held)?.name === found.name) {
      scope[found.name] = made;
    }
    return made ?? MISSING;
  }

  holder(name: string, places: readonly (readonly [string, number])[]): Holding {
    const { declared } = this;
    const all = places.map(([file, line]) => declared.at(file, line, name));
    const at = all.findLastIndex((each) => {
      const made = declared.madeBy(each);
      return each && made && made === this.scopes.get(each.file)?.[each.name];
    });
    const found = all[at];
    // If it extends what is not here, looking at its members stops, and says so.
    if (found) return { at, isTaken: false, replaced: declared.replacedIn(found) };
    return { at, isTaken: declared.madeBy(all.at(-1)) !== undefined, replaced: [] };
  }
}
