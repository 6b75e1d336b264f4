import { folderOf, resolvePath } from "../../paths.ts";
import { partOf } from "../missing.ts";

function join(...parts: string[]): string {
  const whole = parts.filter(Boolean).join("/");
  return `${whole.startsWith("/") ? "/" : ""}${resolvePath(".", whole)}` || ".";
}

const lastPart = (path: string) => path.replace(/\/+$/, "").replace(/.*\//, "");

/** `node:path`, as on Linux. */
export function pathIn(folder: string): object {
  return partOf("path", {
    sep: "/",
    join,
    normalize: join,
    resolve: (...parts: string[]) => `/${parts.reduce(resolvePath, folder)}`,
    isAbsolute: (path: string) => path.startsWith("/"),
    dirname: (path: string) =>
      folderOf(path.replace(/\/+$/, "")) || (path.startsWith("/") ? "/" : "."),
    basename: (path: string, ending = "") =>
      lastPart(path).slice(0, ending && path.endsWith(ending) ? -ending.length : undefined),
    extname: (path: string) => /.(\.[^.]*)$/.exec(lastPart(path))?.[1] ?? "",
  });
}
