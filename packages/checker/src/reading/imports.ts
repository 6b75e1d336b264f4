import type { Program } from "@lab/runtime";
import { codeOf } from "./outline.ts";
import { folderOf, joined } from "./paths.ts";

/** What imports are looked up in. */
export interface Lookup {
  has(path: string): boolean;
  /** Python's `sys.path`, as folders of the project. */
  readonly folders: readonly string[];
}

const PYTHON_IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]*([\p{L}\d_.]+)[ \t]+)?import\b[ \t]*(\([^()]*\)|[^\n;]*)|\b(?:import_module|__import__)\([ \t]*["']([\p{L}\d_.]+)/gmu;
const SCRIPT_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}(?:\/[^"'\n]*)?)["']/g;
const SCRIPT_ENDINGS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", "/index.ts", "/index.js"];

/** The dotted names that a text may import. In `from a import b`, `b` may be a module too. */
function dottedNames(code: string): string[] {
  return [...code.replaceAll("\\\n", " ").matchAll(PYTHON_IMPORT)].flatMap(
    ([, from, list = "", literal]) => {
      if (literal) return [literal];
      const names = list.split(",").flatMap((item) => /[\p{L}\d_.]+/u.exec(item) ?? []);
      if (from === undefined) return names;
      return [from, ...names.map((name) => from + (from.endsWith(".") ? "" : ".") + name)];
    },
  );
}

/** Importing `a.b` runs `a/__init__.py` and then `a/b.py`. */
function pythonFiles(dotted: string, importer: string, { has, folders }: Lookup): string[] {
  const dots = dotted.search(/[^.]|$/);
  const names = dotted.slice(dots).split(".").filter(Boolean);
  const along = (folder: string) =>
    names.flatMap((_name, at) => {
      const path = joined(folder, ...names.slice(0, at + 1));
      return [`${path}/__init__.py`, `${path}.py`].find(has) ?? [];
    });
  if (dots === 0) return folders.map(along).find((files) => files.length > 0) ?? [];
  const folder = joined(folderOf(importer), "../".repeat(dots - 1));
  return [...[joined(folder, "__init__.py")].filter(has), ...along(folder)];
}

/** TypeScript lets `./base.js` stand for `base.ts`. */
function scriptFile(specifier: string, importer: string, { has }: Lookup): string[] {
  const path = joined(folderOf(importer), specifier);
  const typed = path.replace(/\.([cm]?)js$/, ".$1ts");
  const found = [typed, path, ...SCRIPT_ENDINGS.map((end) => joined(path + end))].find(has);
  return found === undefined ? [] : [found];
}

/** The project's own files that the module at `path` imports. Other imports are left out. */
export function importsOf(path: string, module: Program, lookup: Lookup): string[] {
  // A notebook also imports whatever the modules that it writes do.
  const source = [module.source, ...Object.values(module.files ?? {})].join("\n");
  const code = codeOf({ ...module, source });
  const files =
    module.runtime === "python"
      ? dottedNames(code).flatMap((dotted) => pythonFiles(dotted, path, lookup))
      : [...code.matchAll(SCRIPT_IMPORT)].flatMap(([, name = ""]) =>
          scriptFile(name, path, lookup),
        );
  return [...new Set(files)].filter((file) => file !== path);
}
