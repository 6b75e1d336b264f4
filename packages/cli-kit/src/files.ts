import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { decode, InputError, inFile, type Phrase, requireFileSize, verbatim } from "@lab/text";

const REASONS: Readonly<Record<string, Phrase>> = {
  ENOENT: { ru: "нет такого файла или папки", en: "no such file or folder" },
  ENOTDIR: { ru: "часть пути не папка", en: "a part of the path is not a folder" },
  EISDIR: { ru: "это папка, а нужен файл", en: "this is a folder, not a file" },
  EACCES: { ru: "нет прав доступа", en: "permission denied" },
  EROFS: { ru: "диск только для чтения", en: "the disk is read-only" },
  ENOSPC: { ru: "на диске нет места", en: "the disk is full" },
};

/** Turns the system's error about `path` into one that a person can read. */
export function fileError(path: string, error: unknown): unknown {
  if (!(error instanceof Error && "code" in error)) return error;
  const reason = REASONS[String(error.code)] ?? verbatim(error.message);
  return new InputError(reason, { file: path });
}

/** The refusal of a command that would overwrite `file` unasked. */
export function alreadyThere(file: string): InputError {
  const problem = {
    ru: "такой файл уже есть; чтобы заменить его, добавьте --force",
    en: "the file already exists; add --force to replace it",
  };
  return new InputError(problem, { file });
}

/** What messages call `path`. */
export function nameOf(path: string): string {
  return path === "-" ? "stdin" : path;
}

async function open(path: string): Promise<Readable> {
  if (path !== "-") {
    const { size } = await stat(path);
    inFile(path, () => requireFileSize(size));
    return createReadStream(path, { highWaterMark: 1 << 20 });
  }
  if (!process.stdin.readableEnded) return process.stdin;
  throw new InputError({
    ru: "стандартный ввод (-) можно указать только один раз",
    en: "standard input (-) can be named only once",
  });
}

/** The bytes of a file, or of standard input for `-`. A pipe is refused as it passes the limit. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of await open(path)) {
      size += chunk.length;
      inFile(nameOf(path), () => requireFileSize(size));
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(path, error);
  }
  return Buffer.concat(chunks);
}

/** Reads, decodes and parses a user's file. Every error names it. */
export async function readInput<T>(path: string, parse: (text: string) => T): Promise<T> {
  const bytes = await readBytes(path);
  return inFile(nameOf(path), () => parse(decode(bytes)));
}
