// The released `readZip` and `Entry.read` are synchronous, which rules out zip.js. fflate tells nothing
// of a file's checksum, its password, or the bytes and Unicode copy of its name: it would pass damaged
// or encrypted bytes off as a program, and misspell its author. So it only inflates here.
import { decodeNames, InputError } from "@lab/text";
import CRC32 from "crc-32";
import { Inflate } from "fflate";
import type { Entry } from "./entry.ts";

// Signatures, and all offsets below, are from PKWARE's APPNOTE.TXT.
const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const DIRECTORY_RECORD = 0x02014b50;
const SIZES_64 = 0x0001;
const UNICODE_PATH = 0x7075;
const SEE_SIZES_64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];

/** Inflating a little at a time stops a file that lies about its size. */
const STEP_BYTES = 16_384;

const NOT_ZIP = {
  ru: "это не zip-архив, или он повреждён либо скачан не до конца",
  en: "this is not a zip archive, or it is damaged or only partly downloaded",
};
const DAMAGED = { ru: "файл в архиве повреждён", en: "the file is damaged in its archive" };
const ENCRYPTED = { ru: "файл защищён паролем", en: "the file is protected by a password" };
const UNUSUAL = {
  ru: "файл сжат необычным способом; распакуйте архив сами",
  en: "the file is compressed in an unusual way; unpack the archive yourself",
};

const crc32 = (bytes: Uint8Array) => CRC32.buf(bytes) >>> 0;

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  return bytes;
}

/** A file whose name is still bytes. */
type Listed = Omit<Entry, "path"> & { readonly name: Uint8Array };

class Archive {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** A damaged directory throws a `RangeError`. */
  *entries(): Generator<Listed> {
    let end = this.#bytes.length - 22;
    while (this.#u32(end) !== END) end -= 1;
    const isLarge = end >= 20 && this.#u32(end - 20) === END_64_LOCATOR;
    let at = isLarge ? this.#u64(this.#u64(end - 12) + 48) : this.#u32(end + 16);
    let found = 0;
    for (; this.#u32(at) === DIRECTORY_RECORD; found++) {
      yield this.#entry(at);
      at += 46 + this.#u16(at + 28) + this.#u16(at + 30) + this.#u16(at + 32);
    }
    if (!isLarge && found < this.#u16(end + 10)) throw new RangeError("files are missing");
  }

  #entry(record: number): Listed {
    let wide = this.#extraField(record, SIZES_64)?.start ?? -Infinity;
    const widened = (offset: number) => {
      if (this.#u32(record + offset) !== SEE_SIZES_64) return this.#u32(record + offset);
      wide += 8;
      return this.#u64(wide - 8);
    };
    const [size, packedSize, header] = [widened(24), widened(20), widened(42)];
    const unicode = this.#extraField(record, UNICODE_PATH);
    const plain = this.#slice(record + 46, this.#u16(record + 28));
    // A tool that renames a file may leave the Unicode copy of its old name, with that name's sum.
    const isCurrent = unicode && this.#u32(unicode.start + 1) === crc32(plain);
    const name = isCurrent ? this.#slice(unicode.start + 5, unicode.length - 5) : plain;

    const read = () => {
      const method = this.#u16(record + 10);
      if (this.#u16(record + 8) & 1) throw new InputError(ENCRYPTED);
      if (method !== STORED && method !== DEFLATED) throw new InputError(UNUSUAL);
      try {
        const start = header + 30 + this.#u16(header + 26) + this.#u16(header + 28);
        const packed = this.#slice(start, packedSize);
        const bytes = method === STORED ? packed.subarray(0, size) : inflate(packed, size);
        if (crc32(bytes) === this.#u32(record + 16)) return bytes;
      } catch {
        // However it went wrong, the file is damaged.
      }
      throw new InputError(DAMAGED);
    };
    return { name, size, read };
  }

  #extraField(record: number, id: number): { start: number; length: number } | undefined {
    const first = record + 46 + this.#u16(record + 28);
    for (let at = first; at + 4 <= first + this.#u16(record + 30); at += 4 + this.#u16(at + 2)) {
      if (this.#u16(at) === id) return { start: at + 4, length: this.#u16(at + 2) };
    }
    return undefined;
  }

  #slice(start: number, length: number): Uint8Array {
    return this.#bytes.subarray(start, start + length);
  }

  #u16(at: number): number {
    return this.#view.getUint16(at, true);
  }

  #u32(at: number): number {
    return this.#view.getUint32(at, true);
  }

  #u64(at: number): number {
    return Number(this.#view.getBigUint64(at, true));
  }
}

/** Throws an `InputError` for a zip too large to hold in memory, before it is read. */
export function requireZipSize(bytes: number): void {
  if (bytes <= 2 ** 30) return;
  throw new InputError({
    ru: "архив больше 1 ГБ, а это предел; распакуйте его и укажите папку",
    en: "the archive is over the limit of 1 GB; unpack it and name the folder",
  });
}

/** Lists a zip's files, and unpacks none until it is read. Throws an `InputError` for a bad zip. */
export function* readZip(bytes: Uint8Array): Generator<Entry> {
  try {
    const listed = [...new Archive(bytes).entries()];
    const paths = decodeNames(listed.map(({ name }) => name));
    for (const [at, { size, read }] of listed.entries()) {
      const path = paths[at] ?? "";
      if (!/(^|[\\/])$/.test(path)) yield { path, size, read };
    }
  } catch (error) {
    throw error instanceof RangeError ? new InputError(NOT_ZIP) : error;
  }
}
