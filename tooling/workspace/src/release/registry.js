import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Starts an empty Verdaccio on loopback, with no way out to another registry. It has a process of
 * its own, so that it can answer while this one waits for a command.
 * @returns {Promise<{ url: string, versions(): Promise<string[]>, stop(): Promise<void> }>}
 */
export async function startRegistry() {
  const storage = mkdtempSync(join(tmpdir(), "lab-registry-"));
  const child = fork(fileURLToPath(new URL("verdaccio.js", import.meta.url)), [storage]);
  const exited = once(child, "exit");
  const [port] = await Promise.race([
    once(child, "message"),
    exited.then(() => Promise.reject(new Error("Verdaccio did not start"))),
  ]);
  const url = `http://127.0.0.1:${port}/`;
  /** @type {(path: string) => Promise<string>} */
  const get = async (path) =>
    (await fetch(url + path, { headers: { connection: "close" } })).text();
  return {
    url,
    async versions() {
      /** @type {{ name: string }[]} */
      const packages = JSON.parse(await get("-/verdaccio/data/packages"));
      const lists = packages.map(async ({ name }) =>
        Object.keys(JSON.parse(await get(name)).versions).map((version) => `${name}@${version}`),
      );
      return (await Promise.all(lists)).flat().sort();
    },
    async stop() {
      child.kill();
      await exited;
      rmSync(storage, { recursive: true, force: true });
    },
  };
}
