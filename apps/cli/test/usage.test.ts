// The commands, arguments and flags are a promise to scripts. After adding one: npm run snapshots
import { expect, test } from "vitest";
import { lab } from "./lab.ts";

const section = (help, title) =>
  new RegExp(`^${title}:\\n((?: .*\\n)+)`, "m").exec(help)?.[1] ?? "";
const terms = (text) => Array.from(text.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm), ([, term]) => term);

async function expectUsage(path) {
  const help = lab([...path, "--help"]).stdout;
  const commands = terms(section(help, "Commands"));
  const flags = terms(section(help, "Options")).filter((flag) => flag !== "-h, --help");
  const choices =
    help
      .replace(/\s+/g, " ")
      .split("Global Options")[0]
      .match(/choices:( "[^"]+",?)+/g) ?? [];
  // Each exercise has a file of its own, so that two teams never edit the same one.
  const lines = [
    /^Usage: (.*)/.exec(help)[1],
    ...flags,
    ...choices,
    ...(path.join() === "run" ? [] : commands),
  ];
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(
    `usage/${path.join("-") || "lab"}.snap`,
  );
  for (const name of commands) await expectUsage([...path, name]);
}

test("every command takes what its snapshot says", () => expectUsage([]));
