import { readdirSync } from "node:fs";
import { parse, resolve } from "node:path";

/** What an app imports to get its exercises. */
export const MODULE_ID = "virtual:exercises";

/**
 * The source of a module that exports `exercises`, in teaching order: one for each file or folder
 * in `folder`. Each `meta` loads at once; the `lesson` and the app's own `view` load when called.
 * @param {string} folder
 * @returns {string}
 */
export function exerciseIndex(folder) {
  const found = readdirSync(folder)
    .filter((entry) => !entry.startsWith("."))
    .map((entry) => ({ id: parse(entry).name, path: JSON.stringify(resolve(folder, entry)) }));
  const imports = found.map(({ id }, n) => `import { meta as meta${n} } from "@lab/${id}/meta";`);
  const rows = found.map(
    ({ id, path }, n) =>
      `{ meta: meta${n}, lesson: () => import("@lab/${id}/lesson"), view: () => import(${path}) }`,
  );
  return `${imports.join("\n")}
export const exercises = [${rows.join(",\n")}].sort((a, b) => a.meta.order - b.meta.order);`;
}
