import ts from "typescript";
import { entryOf, type Program, textOf } from "../../../program.ts";
import { folderOf, resolvePath } from "../paths.ts";
import type { Outlined, Script } from "../platform.ts";
import { compile } from "./compile.ts";
import { outline } from "./outline.ts";
import { nodesIn, parse } from "./parse.ts";

const ENDINGS = ["", ".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".json"];

/** Both kinds are written `@name`, and only the decorator's own parameters tell them apart. */
const STANDARD_DECORATOR =
  /DecoratorContext|\b(context|ctx)\.(name|kind|addInitializer|static|private|access|metadata)\b/;
const LEGACY_DECORATOR = /descriptor|\(\s*_?(target|proto\w*)\b[^,()]*,\s*_?\w*(key|name|prop)/i;

function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** A program's files as modules. It keeps what it has worked out, for the next task. */
export class Project {
  readonly entry: string;
  readonly #trees = new Map<string, ts.SourceFile>();
  readonly #scripts = new Map<string, Script>();
  #modules: string[] | undefined;
  #outline: Outlined[] | undefined;

  constructor(readonly program: Program) {
    this.entry = entryOf(program);
  }

  /** A program comes anew with each request, so it is known by its text. */
  isOf(program: Program): boolean {
    const files = Object.entries(program.files ?? {});
    const { source, entry, files: own = {} } = this.program;
    const hasSameFiles =
      files.length === Object.keys(own).length && files.every(([path, text]) => own[path] === text);
    return program.source === source && program.entry === entry && hasSameFiles;
  }

  textOf(file: string): string | undefined {
    const bytes = this.program.files?.[file];
    const decoded = () =>
      bytes instanceof Uint8Array ? new TextDecoder().decode(bytes) : undefined;
    return textOf(this.program, file) ?? decoded();
  }

  /** The file that `import … from specifier` means in `from`, as tsx would find it. */
  resolve(from: string, specifier: string): string | undefined {
    if (!/^\.{0,2}(\/|$)/.test(specifier)) return undefined;
    const path = resolvePath(folderOf(from), specifier);
    const candidates = [
      path.replace(/\.([cm]?)js$/, ".$1ts"),
      ...ENDINGS.map((ending) => path + ending),
      ...ENDINGS.map((ending) => resolvePath(path, `index${ending}`)),
    ];
    const { files = {} } = this.program;
    return candidates.find((file) => file === this.entry || Object.hasOwn(files, file));
  }

  /** The entry and the code that it imports, even where an import is never used. */
  get modules(): string[] {
    if (this.#modules) return this.#modules;
    const found = new Set([this.entry]);
    for (const file of this.program.files ? found : []) {
      for (const { fileName } of ts.preProcessFile(this.textOf(file) ?? "", true, true)
        .importedFiles) {
        const module = this.resolve(file, fileName);
        if (module && /\.[cm]?[tj]s$/i.test(module)) found.add(module);
      }
    }
    this.#modules = [...found];
    return this.#modules;
  }

  get outline(): Outlined[] {
    this.#outline ??= outline(this);
    return this.#outline;
  }

  get hasLegacyDecorators(): boolean {
    const decorated = this.modules.filter((file) => /@\p{L}/u.test(this.textOf(file) ?? ""));
    const decorators = decorated.flatMap((file) => nodesIn(this.tree(file)).filter(ts.isDecorator));
    if (decorators.length === 0) return false;
    if (decorators.some(({ parent }) => ts.isParameter(parent))) return true;
    const all = this.modules.map((file) => this.textOf(file)).join("\n");
    return !STANDARD_DECORATOR.test(all) && LEGACY_DECORATOR.test(all);
  }

  tree(file: string): ts.SourceFile {
    // TypeScript would not follow an import into a file whose name it does not know.
    const name = /\.[cm]?ts$/.test(file) ? file : `${file}.ts`;
    // Every file is a module, whether it imports anything or not.
    const text = `${this.textOf(file) ?? ""}\n;export {};`;
    return remembered(this.#trees, file, () => parse(text, `/${name}`));
  }

  script(file: string, isGuarded: boolean): Script {
    return remembered(this.#scripts, `${isGuarded} ${file}`, () => {
      const { hasLegacyDecorators } = this;
      return compile(this.textOf(file) ?? "", file, { isGuarded, hasLegacyDecorators });
    });
  }
}
