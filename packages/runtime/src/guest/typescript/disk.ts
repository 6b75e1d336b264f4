import { DISK_BYTES, DISK_FILES } from "../../limits.ts";
import { Halt } from "../halt.ts";
import type { Project } from "./compiler/project.ts";
import { folderOf } from "./paths.ts";

function base64(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** A program's files as text, with what one task has written over them. Null is a removed file. */
export class Disk {
  readonly #changed = new Map<string, string | null>();
  #size = 0;

  constructor(readonly project: Project) {}

  read(path: string): string | null {
    return (this.#changed.has(path) ? this.#changed.get(path) : this.project.textOf(path)) ?? null;
  }

  write(path: string, text: string | null, appends: boolean): void {
    const before = appends ? (this.read(path) ?? "") : "";
    const after = text === null ? null : before + text;
    this.#size += (after?.length ?? 0) - (this.#changed.get(path)?.length ?? 0);
    this.#changed.set(path, after);
    if (this.#size > DISK_BYTES || this.#changed.size > DISK_FILES)
      throw new Halt({ kind: "disk" });
  }

  get paths(): string[] {
    const { entry, program } = this.project;
    const all = new Set([entry, ...Object.keys(program.files ?? {}), ...this.#changed.keys()]);
    return [...all].filter((path) => this.#changed.get(path) !== null);
  }

  /** What was written under the entry's folder, in Base64, by its path from there. */
  get written(): Record<string, string> {
    const prefix = folderOf(this.project.entry).replace(/.$/, "$&/");
    const kept = [...this.#changed].flatMap(([path, text]) =>
      text !== null && path.startsWith(prefix) && !/^(\.\.|[a-z]:)/i.test(path.slice(prefix.length))
        ? [[path.slice(prefix.length), base64(text)]]
        : [],
    );
    return Object.fromEntries(kept);
  }
}
