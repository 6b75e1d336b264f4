import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Runner } from "../src/index.ts";
import { nodeHost } from "../src/node/index.ts";
import { running, runtimeFolder, scratchFolder } from "./running.ts";

const cacheFolder = scratchFolder();

/** Starts two Pythons at once, and counts the cold starts. */
async function coldStarts(host) {
  let count = 0;
  const saveSnapshot = (snapshot) => {
    count += 1;
    return host.saveSnapshot(snapshot);
  };
  const counting = { ...host, saveSnapshot };
  const runners = [new Runner(counting), new Runner(counting)];
  await Promise.all(runners.map((runner) => runner.warm("python").finally(() => runner.close())));
  return count;
}

test("the first start saves a snapshot, the others use it, and a damaged one is not used", async () => {
  const host = () => nodeHost({ runtimeFolder, cacheFolder });
  expect([await coldStarts(host()), await coldStarts(host())]).toEqual([1, 0]);
  const [name, ...others] = readdirSync(cacheFolder);
  expect(others).toEqual([]);
  const bytes = readFileSync(join(cacheFolder, name));
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(join(cacheFolder, name), bytes);
  expect(await host().loadSnapshot()).toBeUndefined();
});

const unwritable = nodeHost({ runtimeFolder, cacheFolder: join(runtimeFolder, "child.mjs", "x") });
const run = running("python", { ...unwritable, loadSnapshot: async () => new Uint8Array(2 ** 25) });

test("a snapshot that will not start, and a cache that cannot be written, cost only time", async () => {
  expect((await run("print(1)")).output).toBe("1\n");
});

test.runIf(process.platform === "linux")(
  "a cache in a place that refuses folders is given up",
  async () => {
    const saving = nodeHost({ runtimeFolder, cacheFolder: "/proc/no/such" }).saveSnapshot(
      Uint8Array.of(1),
    );
    await expect(saving).resolves.toBeUndefined();
  },
);
