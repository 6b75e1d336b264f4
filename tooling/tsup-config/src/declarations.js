import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, parse, resolve } from "node:path";

// `import` would first scan all of TypeScript for its exports, which takes longer than the work.
const require = createRequire(import.meta.url);

const FOLDER = ".generated/types";

/** @param {string[]} files writes the declarations of these, and of what they import */
function emit(files) {
  const compilerOptions = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: resolve("."),
    outDir: ".",
  };
  const project = { extends: resolve("tsconfig.json"), compilerOptions, files, include: [] };
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify(project));
  const compiler = require.resolve("@lab/tsconfig/tsc7.js");
  execFileSync(process.execPath, [compiler, "-p", FOLDER], { stdio: "inherit" });
}

/**
 * Bundles the declarations of each entry that has `types` in the package's `exports`. tsup's own
 * `dts` needs TypeScript 6 to write them, and is several times as slow.
 * @type {NonNullable<import("tsup").Options["plugins"]>[number]}
 */
export const declarations = {
  name: "declarations",
  async buildEnd() {
    const { entry } = this.options;
    const exported = JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).exports ?? {});
    const entries = Object.entries(entry)
      .map(([name, file]) => ({ name: Array.isArray(entry) ? parse(file).name : name, file }))
      .filter(({ name }) => exported.includes(`"./dist/${name}.d.ts"`));
    if (entries.length === 0) return;
    emit(entries.map(({ file }) => resolve(file)));
    const bundle = await require("rollup").rollup({
      input: Object.fromEntries(
        entries.map(({ name, file }) => [name, resolve(FOLDER, file.replace(/\.tsx?$/, ".d.ts"))]),
      ),
      external: (/** @type {string} */ id) => !id.startsWith(".") && !isAbsolute(id),
      plugins: [require("rollup-plugin-dts").dts()],
      logLevel: "silent",
    });
    await bundle.write({
      dir: "dist",
      entryFileNames: "[name].d.ts",
      chunkFileNames: (/** @type {{ name: string }} */ { name }) =>
        `${name.replace(/\.d$/, "")}-[hash].d.ts`,
    });
  },
};
