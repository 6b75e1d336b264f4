import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ts } from "./typescript.js";

/**
 * Turns each `expression; // => value` into an assertion, and drops the types.
 * @param {string} example
 * @returns {string}
 */
function asTest(example) {
  const file = ts.createSourceFile("example.ts", example, ts.ScriptTarget.Latest, true);
  const statements = file.statements.map((statement) => {
    const expected = /^\s*\/\/ => (.*)/.exec(example.slice(statement.end))?.[1];
    return expected && ts.isExpressionStatement(statement)
      ? `deepStrictEqual(${statement.expression.getText()}, ${expected});`
      : statement.getText();
  });
  const source = ['import { deepStrictEqual } from "node:assert";', ...statements].join("\n");
  if (source.split("deepStrictEqual(").length !== example.split("// => ").length) {
    throw new Error("a `// =>` must follow an expression at the top level");
  }
  return ts.transpile(source, { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext });
}

/** @returns {Promise<string[]>} the README's TypeScript examples that are untrue of the build */
export async function failingExamples() {
  const readme = readFileSync("README.md", "utf8");
  const faults = [];
  // Inside the package, an example can import it by its own name.
  mkdirSync(".generated", { recursive: true });
  for (const { index, 1: example = "" } of readme.matchAll(/^```ts\n(.*?)^```/gms)) {
    const line = readme.slice(0, index).split("\n").length;
    const path = resolve(`.generated/readme-${line}.js`);
    try {
      writeFileSync(path, asTest(example));
      await import(pathToFileURL(path).href);
    } catch (error) {
      faults.push(`README.md:${line}: ${error}`);
    }
  }
  return faults;
}
