import type { RuntimeName } from "@lab/runtime";
import { InputError, inFile, type Language } from "@lab/text";
import { parseChecks } from "../check-file.ts";
import { GAME_LIMITS } from "../games.ts";
import type { Judge, Suite } from "../suite.ts";
import { type Manifest, parseManifest } from "./manifest.ts";
import { parseStatement, type Statement } from "./statement.ts";

/** An exercise's `./lesson` export, or a teacher's folder once it has been read. */
export interface LessonSource {
  readonly files: Readonly<Record<string, string>>;
  readonly judge?: Judge | undefined;
  /** Put before a file's name in errors. */
  readonly folder?: string | undefined;
}

/** The usual ending of a solution's file name. */
export const EXTENSIONS: Readonly<Record<RuntimeName, string>> = { python: "py", typescript: "ts" };

export const RUNTIMES: readonly RuntimeName[] = ["python", "typescript"];
export const GAME_CHECKS = "checks-game.py";
const SAMPLES = "samples/";

/** What errors call a file of the lesson in `folder`. */
export function pathIn(folder: string | undefined, name: string): string {
  return folder ? `${folder.replace(/[\\/]$/, "")}/${name}` : name;
}

export function missingFile(file: string): InputError {
  const problem = { ru: "в уроке нет этого файла", en: "the lesson has no such file" };
  return new InputError(problem, { file });
}

/** A statement, starters and checks. A mistake in them is an `InputError` with file and line. */
export class Lesson {
  readonly manifest: Manifest;
  readonly files: Readonly<Record<string, string>>;
  readonly #folder: string | undefined;
  readonly #suites = new Map<RuntimeName, Suite>();

  constructor({ files, judge, folder }: LessonSource) {
    this.files = files;
    this.#folder = folder;
    this.manifest = parseManifest(this.pathOf("lesson.yaml"), this.read("lesson.yaml"));
    const { mode, limits } = this.manifest;
    for (const runtime of RUNTIMES) {
      const name = `checks.${EXTENSIONS[runtime]}`;
      const [text, path] = [files[name], this.pathOf(name)];
      if (text === undefined) continue;
      const twins = this.#suites.get("python")?.blocks;
      const blocks = inFile(path, () => parseChecks(text, runtime, path, twins));
      const starter = files[`starter.${EXTENSIONS[runtime]}`];
      const game = runtime === "python" ? this.#gameSuite() : undefined;
      this.#suites.set(runtime, {
        blocks,
        strict: mode === "strict",
        starter,
        limits,
        judge,
        game,
      });
    }
  }

  /** The languages that it can be solved in. */
  get runtimes(): RuntimeName[] {
    return [...this.#suites.keys()];
  }

  /** Input files for the learner to try, by name. */
  get samples(): Record<string, string> {
    const samples = Object.entries(this.files).filter(([path]) => path.startsWith(SAMPLES));
    return Object.fromEntries(samples.map(([path, text]) => [path.slice(SAMPLES.length), text]));
  }

  suite(runtime: RuntimeName): Suite {
    return this.#suites.get(runtime) ?? this.#missing(`checks.${EXTENSIONS[runtime]}`);
  }

  starter(runtime: RuntimeName): string {
    return this.read(`starter.${EXTENSIONS[runtime]}`);
  }

  /** In `language`, or in the other one if that is all there is. */
  statement(language: Language): Statement {
    const other = this.files[`statement.${language === "ru" ? "en" : "ru"}.md`];
    const name = `statement.${language}.md`;
    return parseStatement(this.files[name] ?? other ?? this.#missing(name));
  }

  read(name: string): string {
    return this.files[name] ?? this.#missing(name);
  }

  pathOf(name: string): string {
    return pathIn(this.#folder, name);
  }

  #gameSuite(): Suite | undefined {
    const [text, path] = [this.files[GAME_CHECKS], this.pathOf(GAME_CHECKS)];
    if (text === undefined) return undefined;
    const parsed = inFile(path, () => parseChecks(text, "python", path));
    // Loading a game would start it, so only `lab.play` runs it.
    const blocks = parsed.map((block) => ({ ...block, loads: false }));
    return { blocks, strict: false, limits: { ...this.manifest.limits, ...GAME_LIMITS } };
  }

  #missing(name: string): never {
    throw missingFile(this.pathOf(name));
  }
}
