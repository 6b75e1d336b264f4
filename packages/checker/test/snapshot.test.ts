import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Checker } from "../src/index.ts";
import { nodeHost } from "../src/node/index.ts";
import { checking, runtimeFolder, scratchFolder } from "./checking.ts";

const cacheFolder = scratchFolder();

/** Starts Python once, and says whether that was a cold start. */
async function startsCold(host) {
  let isCold = false;
  const saveSnapshot = (snapshot) => {
    isCold = true;
    return host.saveSnapshot(snapshot);
  };
  const checker = new Checker({ ...host, saveSnapshot });
  await checker.warm("python").finally(() => checker.close());
  return isCold;
}

test("the first start saves a snapshot, the next one uses it, and a damaged one is not used", async () => {
  const host = () => nodeHost({ runtimeFolder, cacheFolder });
  expect([await startsCold(host()), await startsCold(host())]).toEqual([true, false]);
  const [name, ...others] = readdirSync(cacheFolder);
  expect(others).toEqual([]);
  const bytes = readFileSync(join(cacheFolder, name));
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(join(cacheFolder, name), bytes);
  expect(await host().loadSnapshot()).toBeUndefined();
});

const unwritable = nodeHost({ runtimeFolder, cacheFolder: join(runtimeFolder, "child.mjs", "x") });
const check = checking("python", {
  ...unwritable,
  loadSnapshot: async () => new Uint8Array(2 ** 25),
});

test("a snapshot that will not start, and a cache that cannot be written, cost only time", async () => {
  expect((await check("pass")).status).toBe("passed");
});
