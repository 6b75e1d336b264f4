// For code that runs somewhere else, in a sandbox or a saved page, and so is carried as text.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";

/**
 * @param {string} folder
 * @returns {Record<string, string>} the text of each Python file, by its path from there
 */
export function pythonIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".py"))
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/**
 * @param {import("esbuild").BuildOptions} options they name the entry
 * @returns {Promise<string>} that module and its imports, as one script
 */
export async function scriptOf(options) {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2023",
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}

/**
 * @param {Record<string, () => unknown>} modules by its name, what makes each one's default export
 * @returns {import("esbuild").Plugin}
 */
export function inline(modules) {
  const filter = new RegExp(`^(${Object.keys(modules).join("|")})$`);
  return {
    name: "inline",
    setup({ onResolve, onLoad }) {
      onResolve({ filter }, ({ path }) => ({ path, namespace: "inline" }));
      onLoad({ filter, namespace: "inline" }, async ({ path }) => ({
        contents: `export default ${JSON.stringify(await modules[path]?.())}`,
      }));
    },
  };
}
