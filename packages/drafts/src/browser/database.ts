import { type DBSchema, openDB } from "idb";
import type { Content } from "../draft.ts";
import { type Changes, type Contents, hashesIn, type Row } from "./rows.ts";

interface Schema extends DBSchema {
  versions: { key: string; value: Row };
  /** By hash. */
  files: { key: string; value: Content };
  /** By hash, the older formats' records that have been brought in. */
  migrated: { key: string; value: true };
}

export interface Stored {
  readonly rows: readonly Row[];
  readonly migrated: readonly string[];
}

/**
 * In one transaction: saves `changes` with their files, deletes the files that no row names any
 * more, and reads what other tabs have saved. Their files are put in `contents`.
 */
export async function exchange(
  name: string,
  changes: Changes,
  contents: Contents,
): Promise<Stored> {
  const database = await openDB<Schema>(name, 1, {
    upgrade(empty) {
      empty.createObjectStore("versions", { keyPath: "id" });
      empty.createObjectStore("files");
      empty.createObjectStore("migrated");
    },
  });
  const transaction = database.transaction(["versions", "files", "migrated"], "readwrite");
  // It closes once the transaction is over, so no tab holds up a later release's upgrade.
  database.close();
  const versions = transaction.objectStore("versions");
  const files = transaction.objectStore("files");
  const migrated = transaction.objectStore("migrated");

  async function share(hash: string, isStored: boolean): Promise<void> {
    const own = contents.get(hash);
    // A view would be stored with all of the buffer behind it.
    if (own !== undefined && !isStored) await files.put(own.slice(), hash);
    const theirs = own === undefined ? await files.get(hash) : undefined;
    if (theirs !== undefined) contents.set(hash, theirs);
  }

  async function work(): Promise<Stored> {
    await Promise.all([
      ...changes.added.map((row) => versions.put(row)),
      ...changes.dropped.map((id) => versions.delete(id)),
      ...changes.migrated.map((hash) => migrated.put(true, hash)),
    ]);
    const [rows, hashes] = await Promise.all([versions.getAll(), files.getAllKeys()]);
    const [needed, stored] = [hashesIn(rows), new Set(hashes)];
    await Promise.all([
      ...hashes.filter((hash) => !needed.has(hash)).map((hash) => files.delete(hash)),
      ...[...needed].map((hash) => share(hash, stored.has(hash))),
    ]);
    return { rows, migrated: await migrated.getAllKeys() };
  }

  return (await Promise.all([work(), transaction.done]))[0];
}
