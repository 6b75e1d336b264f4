import {
  type Draft,
  type EarlierVersion,
  isSameWork,
  type Reason,
  type Version,
} from "../draft.ts";
import { type Changes, Contents, hashesIn, newestFirst, newId, type Row } from "./rows.ts";

const filesIn = ({ entry, source, files }: Row): string =>
  JSON.stringify([entry, source, Object.entries(files).sort()]);

/** One tab's copy of every draft's versions, with what it has changed. Nothing is ever pushed out. */
export class Versions {
  readonly contents = new Contents();
  #rows = new Map<string, Row>();
  readonly #added = new Map<string, Row>();
  readonly #dropped = new Set<string>();
  readonly #migrated = new Set<string>();
  #storedIds: ReadonlySet<string> = new Set();
  /** A draft stays the same object for as long as it has the same rows. */
  readonly #shown = new Map<string, { ids: string; draft: Draft }>();

  get drafts(): Map<string, Draft> {
    const names = new Set([...this.#rows.values()].map(({ draft }) => draft));
    return new Map([...names].sort().map((name) => [name, this.#draft(name)]));
  }

  /** The hashes of all the versions' files. */
  get hashes(): Set<string> {
    return hashesIn(this.#rows.values());
  }

  get changes(): Changes {
    const added = [...this.#added.values()];
    return { added, dropped: [...this.#dropped], migrated: [...this.#migrated] };
  }

  /** Takes on changes that another tab left unsaved. */
  apply({ added, dropped, migrated }: Changes): void {
    for (const row of added) this.#add(row);
    for (const id of dropped) this.#drop(id);
    for (const hash of migrated) this.#migrated.add(hash);
  }

  /** The database has taken `saved`, and now holds `rows`. Later changes still stand. */
  settle(saved: Changes, rows: readonly Row[]): void {
    for (const { id } of saved.added) this.#added.delete(id);
    for (const id of saved.dropped) this.#dropped.delete(id);
    for (const hash of saved.migrated) this.#migrated.delete(hash);
    const all = [...rows, ...this.#added.values()].filter(({ id }) => !this.#dropped.has(id));
    this.#rows = new Map(all.map((row) => [row.id, row]));
    this.#storedIds = new Set(rows.map(({ id }) => id));
    this.contents.keepOnly(this.hashes);
  }

  /** The database has refused. The texts that were typed over since need not wait for it. */
  forgetTypedOver(): void {
    for (const id of this.#dropped) if (!this.#storedIds.has(id)) this.#dropped.delete(id);
    this.contents.keepOnly(this.hashes);
  }

  /** Makes `version` the draft's present text. With a `reason`, the one before goes to the history. */
  advance(name: string, version: Version, reason?: Reason, best = 0): void {
    const rows = this.#rowsOf(name);
    for (const [at, row] of rows.filter((row) => !row.reason).entries()) {
      const why = at === 0 ? reason : "other-tab";
      this.#drop(row.id);
      if (why) this.#keep(row, why);
    }
    this.#add(this.contents.rowOf(name, version, Math.max(best, ...rows.map((row) => row.best))));
  }

  /** Adds to the history, which holds no files twice. */
  keep(name: string, version: Version, reason: Reason): void {
    this.#keep(this.contents.rowOf(name, version, 0), reason);
  }

  clearHistory(name: string): void {
    const draft = this.#draft(name);
    for (const { id } of this.#rowsOf(name)) this.#drop(id);
    this.advance(name, draft, undefined, draft.best);
  }

  #keep(row: Row, reason: Reason): void {
    const files = filesIn(row);
    const twins = this.#rowsOf(row.draft).filter(
      (other) => other.reason && filesIn(other) === files,
    );
    for (const { id } of twins) this.#drop(id);
    const hasPassed = twins.some((twin) => twin.reason === "pass");
    const { savedAt } = [row, ...twins].sort(newestFirst)[0] ?? row;
    this.#add({ ...row, id: newId(), savedAt, reason: hasPassed ? "pass" : reason });
  }

  #add(row: Row): void {
    this.#rows.set(row.id, row);
    this.#added.set(row.id, row);
  }

  #drop(id: string): void {
    this.#rows.delete(id);
    this.#added.delete(id);
    this.#dropped.add(id);
  }

  #rowsOf(name: string): Row[] {
    return [...this.#rows.values()].filter(({ draft }) => draft === name).sort(newestFirst);
  }

  #draft(name: string): Draft {
    const rows = this.#rowsOf(name);
    const ids = rows.map(({ id }) => id).join();
    const shown = this.#shown.get(name);
    if (shown?.ids === ids) return shown.draft;
    const row = rows.find(({ reason }) => !reason) ?? rows[0];
    if (!row) throw new RangeError(`There is no draft ${name}`);
    const present = this.contents.versionOf(row);
    const earlier = rows
      .map((each): EarlierVersion => {
        return { ...this.contents.versionOf(each), reason: each.reason ?? "other-tab" };
      })
      .filter((version) => version.reason === "pass" || !isSameWork(version, present));
    const draft = { ...present, earlier, best: Math.max(...rows.map(({ best }) => best)) };
    this.#shown.set(name, { ids, draft });
    return draft;
  }
}
