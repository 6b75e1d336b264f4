import { createHash } from "node:crypto";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { makeFolder } from "./make-folder.ts";

const DIGEST_BYTES = 20;
const SNAPSHOT_FILE = /^python-[0-9a-f]+\.snapshot/;

/** Another installed version may still use its own snapshot, so only old ones are removed. */
const KEEP_MS = 30 * 24 * 3600 * 1000;

const digest = (bytes: Uint8Array) => createHash("sha1").update(bytes).digest();

/** Python's memory snapshot on disk. A missing, damaged or unwritable file costs only time. */
export class SnapshotCache {
  #known: Promise<Uint8Array | undefined> | undefined;

  /** `entry` is the child's script, whose text differs for each release. `version` is a driver's. */
  constructor(
    readonly folder: string,
    readonly entry: string,
    readonly version: string,
  ) {}

  load(): Promise<Uint8Array | undefined> {
    this.#known ??= this.#read().catch(() => undefined);
    return this.#known;
  }

  async save(snapshot: Uint8Array): Promise<void> {
    this.#known = Promise.resolve(snapshot);
    await this.#write(snapshot).catch(() => undefined);
  }

  async #path(): Promise<string> {
    const both = Buffer.concat([await readFile(this.entry), Buffer.from(this.version)]);
    return join(this.folder, `python-${digest(both).toString("hex", 0, 8)}.snapshot`);
  }

  async #read(): Promise<Uint8Array | undefined> {
    const file = await readFile(await this.#path());
    const snapshot = file.subarray(0, -DIGEST_BYTES);
    return digest(snapshot).equals(file.subarray(-DIGEST_BYTES)) ? snapshot : undefined;
  }

  async #write(snapshot: Uint8Array): Promise<void> {
    await makeFolder(this.folder, 0o700);
    const file = Buffer.concat([snapshot, digest(snapshot)]);
    await writeFileAtomic(await this.#path(), file, { fsync: false });
    for (const name of await readdir(this.folder)) {
      const path = join(this.folder, name);
      if (SNAPSHOT_FILE.test(name) && (await stat(path)).mtimeMs < Date.now() - KEEP_MS)
        await rm(path);
    }
  }
}
