import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "@lab/cli-kit/testing/lab.ts";
import { expect, test } from "vitest";
import { LONGEST, running, start } from "./start.ts";

/** `lab check --watch` on a program that passes, once it has said so. */
async function watching(...flags) {
  const dir = scratch({ "a.py": "n = 1", "c.txt": "# check\nassert n == 1" });
  const child = start(["check", "a.py", "--checks", "c.txt", "--watch", ...flags], { cwd: dir });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  const says = (text) => expect.poll(() => output, { interval: 100 }).toContain(text);
  await says("Passed");
  const saveByRenaming = (source, path = "a.py") => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, `${path}~`), source);
    renameSync(join(dir, `${path}~`), join(dir, path));
  };
  return { child, says, saveByRenaming };
}

/** The processes that are alive, as `[pid, parent]`. */
function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" });
  return Array.from(rows.matchAll(/^ *(\d+) +(\d+) +[^Z ]/gm), (row) => [
    Number(row[1]),
    Number(row[2]),
  ]);
}

test("each save of the program or a module is checked, by an editor that saves by renaming too", async () => {
  const { says, saveByRenaming } = await watching();
  for (const n of [22, 333]) {
    saveByRenaming(`n = ${n}`);
    await says(`Got       ${n}`);
  }
  // A module is followed from its import on, even before its folder exists.
  saveByRenaming("from parts.count import n");
  await says("parts");
  for (const n of [44, 555]) {
    saveByRenaming(`n = ${n}`, "parts/count.py");
    await says(`Got       ${n}`);
  }
});

test.each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "after %s, no child is left running a loop",
  async (signal) => {
    const { child, saveByRenaming } = await watching(...LONGEST);
    const children = processes().flatMap(([pid, parent]) => (parent === child.pid ? [pid] : []));
    expect(children).not.toEqual([]);
    const loop = "import itertools\nsum(itertools.repeat(0))";
    saveByRenaming(loop);
    await running(child, loop);
    child.kill(signal);
    await once(child, "exit");
    const survivors = () => processes().filter(([pid]) => children.includes(pid));
    await expect.poll(survivors).toEqual([]);
  },
);
