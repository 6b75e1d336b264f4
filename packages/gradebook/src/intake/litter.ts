import { runtimeOfFile } from "@lab/checker";
import { type Entry, namesIn } from "./entry.ts";

const TOOLS_FOLDER =
  /^(\.(git|hg|svn|github|idea|vs|vscode|ipynb_checkpoints|\w+_cache|trash.*)|__MACOSX|__pycache__|node_modules|site-packages|\.?venv)$/i;
const SYSTEM_FILE = /^(\._.*|~\$.*|thumbs\.db|desktop\.ini|.*\.pyc|.*~)$/i;

/** Whether a folder of this name is made by a system or a tool, and holds nobody's work. */
export function isLitterFolder(name: string): boolean {
  return TOOLS_FOLDER.test(name);
}

/** Whether a file is made by a system or a tool, or is hidden. */
export function isLitterPath(path: string): boolean {
  const names = namesIn(path);
  const name = names.pop() ?? "";
  const isHidden = name.startsWith(".") && !runtimeOfFile(name);
  return isHidden || SYSTEM_FILE.test(name) || names.some(isLitterFolder);
}

/** Whether a file is one that nobody meant to hand in. */
export function isLitter({ path, size }: Entry): boolean {
  // An editor adds an empty one to a new package.
  const isMarker = size === 0 && namesIn(path).at(-1) === "__init__.py";
  return isMarker || isLitterPath(path);
}
