import { InputError } from "@lab/text";
import { draftFiles } from "./drafts.ts";
import { type Entry, namesIn, refused } from "./entry.ts";
import { isJson, isRead, isZip } from "./file-kind.ts";
import { isLitter } from "./litter.ts";
import { readZip } from "./zip.ts";

const MB = 2 ** 20;
const MAX_DEPTH = 3;

const TOO_DEEP = {
  ru: `архивы вложены друг в друга глубже ${MAX_DEPTH} раз, а это предел`,
  en: `archives are nested more than ${MAX_DEPTH} deep, which is the limit`,
};

/** How much may still be unpacked. Only what is read weighs. */
class Allowance {
  #files = 0;
  #bytes = 0;

  constructor(
    readonly maxFiles: number,
    readonly maxMb: number,
  ) {}

  get isSpent(): boolean {
    return this.#files > this.maxFiles || this.#bytes > this.maxMb * MB;
  }

  /** All that has been taken from `other` is taken from this one too. */
  include(other: Allowance): void {
    this.#add(other.#files, other.#bytes);
  }

  take(entry: Entry): void {
    this.#add(1, isZip(entry.path) || isRead(entry) ? entry.size : 0);
  }

  #add(files: number, bytes: number): void {
    this.#files += files;
    this.#bytes += bytes;
    if (this.#files > this.maxFiles) {
      throw new InputError({
        ru: `здесь больше ${this.maxFiles} файлов, а это предел`,
        en: `it holds more than the limit of ${this.maxFiles} files`,
      });
    }
    if (this.#bytes > this.maxMb * MB) {
      throw new InputError({
        ru: `в распакованном виде здесь больше ${this.maxMb} МБ, а это предел`,
        en: `unpacked, it is over the limit of ${this.maxMb} MB`,
      });
    }
  }
}

function* withoutLitter(entries: Iterable<Entry>, folder = ""): Generator<Entry> {
  for (const entry of entries) {
    const path = folder + namesIn(entry.path).join("/");
    if (!isLitter(entry)) yield { ...entry, path };
  }
}

/** What an archive holds, if this is one: a zip, or the site's export of drafts. */
function contentsOf(entry: Entry): Iterable<Entry> | undefined {
  if (isZip(entry.path)) return readZip(entry.read());
  return isJson(entry.path) && isRead(entry) ? draftFiles(entry) : undefined;
}

/** The entry itself, or all that is in it if it is an archive. One that is refused stays as one entry. */
function open(entry: Entry, allowance: Allowance, depth: number): Entry[] {
  try {
    allowance.take(entry);
    const contents = contentsOf(entry);
    if (!contents) return [entry];
    if (depth > MAX_DEPTH) throw new InputError(TOO_DEEP);
    const inside: Entry[] = [];
    for (const each of withoutLitter(contents, `${entry.path}/`)) {
      inside.push(...open(each, allowance, depth + 1));
    }
    if (inside.length === 0) throw new InputError({ ru: "архив пуст", en: "the archive is empty" });
    return inside;
  } catch (error) {
    // Past its allowance, the outermost archive is refused whole, and at once.
    if (!(error instanceof InputError) || (depth > 1 && allowance.isSpent)) throw error;
    return [{ ...refused(entry.path, error.problem), isClosed: true }];
  }
}

/** Every file but litter, with each archive opened as if it were a folder. */
export function unpack(entries: Iterable<Entry>): Entry[] {
  const whole = new Allowance(100_000, 2048);
  const files: Entry[] = [];
  for (const entry of withoutLitter(entries)) {
    // Each inner archive has an allowance of its own, so that a bomb costs only its own row.
    const own = new Allowance(20_000, 256);
    files.push(...open(entry, own, 1));
    if (!own.isSpent) whole.include(own);
  }
  return files;
}
