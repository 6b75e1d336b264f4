import { createRequire } from "node:module";
import { resolve } from "node:path";
import preset from "./index.js";

const fromExercise = createRequire(resolve("package.json")).resolve;

/**
 * @param {string} name
 * @param {string} folder
 * @param {string[]} setups what builds the view, in its kit
 */
function project(name, folder, ...setups) {
  const include = [`${folder}/**/*.test.{ts,tsx}`];
  const globalSetup = setups.map((setup) => fromExercise(setup));
  return { test: { ...preset.test, name, include, globalSetup } };
}

/** @type {import("vitest/config").ViteUserConfig} */
export default {
  test: {
    projects: [
      project("model", "{src,test}"),
      project("cli", "cli", "@lab/cli-kit/testing/one-command.ts"),
      project("web", "web", "@lab/web-kit/testing/one-playground.ts"),
    ],
  },
};
