import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";

const SNAPSHOT = "api.snap";

/** The part of a shared chunk's name that changes with its comments. */
const CHUNK_HASH = /-[\w-]{8}(?=\.(d\.ts|js))/g;

/** @returns {string} the built declarations without their comments, which are no part of the API */
function currentApi() {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const names = readdirSync("dist").filter((name) => name.endsWith(".d.ts"));
  const sections = names.sort().map((name) => {
    const text = readFileSync(`dist/${name}`, "utf8");
    const printed = printer.printFile(ts.createSourceFile(name, text, ts.ScriptTarget.Latest));
    // One name a line, so that a diff shows which export came or went.
    const listed = printed.replace(/^export \{.*/gm, (line) =>
      line.replace(/(?<=[{,]) /g, "\n    "),
    );
    return `// ${name}\n${listed}`.replace(CHUNK_HASH, "");
  });
  return sections.join("\n");
}

export function updateApi() {
  writeFileSync(SNAPSHOT, currentApi());
}

/** @returns {string[]} */
export function apiChanges() {
  const now = currentApi().split("\n");
  const before = (existsSync(SNAPSHOT) ? readFileSync(SNAPSHOT, "utf8") : "").split("\n");
  const at = now.findIndex((line, n) => line !== before[n]);
  if (at < 0 && now.length === before.length) return [];
  return [
    `${SNAPSHOT}:${at + 1}: the public API has changed\n- ${before.at(at)}\n+ ${now.at(at)}\n` +
      "If no program can break, run `npm run snapshots` and commit the result.",
  ];
}
