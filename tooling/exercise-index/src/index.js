import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";

/** What an app imports to get its exercises. */
export const MODULE_ID = "virtual:exercises";

/** @returns {string[]} the packages with a lesson that the app in this folder depends on */
function exercisePackages() {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return Object.keys(devDependencies).filter((name) =>
    existsSync(join("node_modules", name, "lesson/lesson.yaml")),
  );
}

/**
 * The source of a module that exports `exercises`, in teaching order. Each `meta` loads at once;
 * the `lesson` and the `view` load when called. A view is not published, so it is found by its path.
 * @param {string} view the file in each exercise's folder that holds this app's view
 * @param {Record<string, string>} [assets] more fields of a row, each the default export of a file
 * @returns {string}
 */
export function exerciseIndex(view, assets = {}) {
  /** @type {string[]} */
  const imports = [];
  const rows = exercisePackages().map((name, n) => {
    /** @param {string} file */
    const path = (file) => JSON.stringify(realpathSync(join("node_modules", name, file)));
    imports.push(`import { meta as meta${n} } from "${name}/meta";`);
    for (const [field, file] of Object.entries(assets)) {
      imports.push(`import ${field}${n} from ${path(file)};`);
    }
    const eager = ["meta", ...Object.keys(assets)].map((field) => `${field}: ${field}${n}`);
    return `{ ${eager}, lesson: () => import("${name}/lesson"), view: () => import(${path(view)}) }`;
  });
  return `${imports.join("\n")}
export const exercises = [${rows.join(",\n")}].sort((a, b) => a.meta.order - b.meta.order);`;
}
