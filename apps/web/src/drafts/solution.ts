import { EXTENSIONS, type Program, type RuntimeName, runtimeOfFile } from "@lab/checker";
import { type Content, type Work, workOf } from "@lab/drafts";

type Files = Readonly<Record<string, Content>>;

const without = (files: Files, paths: readonly string[]): Files =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));

/** A draft as its tabs show it: the entry, the learner's other files, and the lesson's samples. */
export class Solution {
  readonly work: Work;
  readonly entry: string;
  /** They lie beside the entry, and the draft holds only those that were edited. */
  readonly #samples: Files;

  constructor(
    work: Work,
    readonly runtime: RuntimeName,
    samples: Readonly<Record<string, string>>,
  ) {
    const usual = `solution.${EXTENSIONS[runtime]}`;
    this.entry = work.entry ?? usual;
    this.work = workOf({ ...work, entry: this.entry === usual ? "" : this.entry });
    this.#samples = Object.fromEntries(
      Object.entries(samples).map(([name, text]) => [this.beside(name), text]),
    );
  }

  /** Every file by its path, in the order of the tabs. */
  get files(): ReadonlyMap<string, Content> {
    const { source, files = {} } = this.work;
    const own = Object.entries(this.own.files ?? {}).sort(([a], [b]) => a.localeCompare(b));
    const samples = Object.entries(this.#samples).map(
      ([path, text]) => [path, files[path] ?? text] as const,
    );
    return new Map([[this.entry, source], ...own, ...samples]);
  }

  /** What is checked: the checks bring their own input files. */
  get own(): Work {
    return this.without(...Object.keys(this.#samples));
  }

  /** What is run: all that the tabs show. */
  get program(): Program {
    const files = { ...this.#samples, ...this.work.files };
    return { ...workOf({ ...this.work, files }), runtime: this.runtime };
  }

  /** The path of a file in the entry's folder. */
  beside(name: string): string {
    return this.entry.replace(/[^/]*$/, "") + name;
  }

  /** Whether the file is code in the solution's language, and so may be its main file. */
  isModule(path: string): boolean {
    return runtimeOfFile(path) === this.runtime && typeof this.files.get(path) === "string";
  }

  /** The file beside which there can be no `path`, on a disk that ignores case or on any. */
  clashingWith(path: string): string | undefined {
    const isIn = (a: string, b: string) => `${a.toLowerCase()}/`.startsWith(`${b.toLowerCase()}/`);
    return [...this.files.keys()].find((other) => isIn(path, other) || isIn(other, path));
  }

  isSample(path: string): boolean {
    return Object.hasOwn(this.#samples, path);
  }

  with(path: string, content: Content): Work {
    if (path === this.entry && typeof content === "string")
      return { ...this.work, source: content };
    if (this.isSample(path) && content === this.#samples[path]) return this.without(path);
    return { ...this.work, files: { ...this.work.files, [path]: content } };
  }

  /** A sample goes back to the lesson's text. */
  without(...paths: string[]): Work {
    return workOf({ ...this.work, files: without(this.work.files ?? {}, paths) });
  }

  /** The same files, with another of them as the main one. */
  withMain(path: string): Work {
    const files = { ...this.without(path).files, [this.entry]: this.work.source };
    return { source: `${this.files.get(path)}`, entry: path, files };
  }

  renamed(path: string, to: string): Work {
    if (path === this.entry) return { ...this.work, entry: to };
    const others = this.without(path);
    return { ...others, files: { ...others.files, [to]: this.files.get(path) ?? "" } };
  }
}
