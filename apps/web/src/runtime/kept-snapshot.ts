import type { Host } from "@lab/runtime";
import { canWait } from "@lab/runtime/browser";

/**
 * Lets Python's snapshot outlive the page, in Cache Storage. The address of `runtimeFolder` differs
 * for each release. Storage that is blocked or full costs only time.
 */
export function keepingSnapshot(host: Host, runtimeFolder: URL): Host {
  // Each site on a host has its own, which holds only its latest snapshot.
  const cacheName = `oop-lab:python:${new URL("..", runtimeFolder).pathname}`;
  // One that a browser made before it learnt to wait would keep programs from waiting.
  const addressOf = (version = "") => new URL(`${version}-${canWait()}.snapshot`, runtimeFolder);

  async function read(version: string | undefined): Promise<Uint8Array | undefined> {
    const kept = await caches.match(addressOf(version), { cacheName });
    return kept && new Uint8Array(await kept.arrayBuffer());
  }

  async function write(snapshot: Uint8Array, version: string | undefined): Promise<void> {
    await caches.delete(cacheName);
    const cache = await caches.open(cacheName);
    await cache.put(addressOf(version), new Response(snapshot.slice()));
  }

  return {
    ...host,
    loadSnapshot: async (version) =>
      (await host.loadSnapshot(version)) ?? read(version).catch(() => undefined),
    async saveSnapshot(snapshot, version) {
      await host.saveSnapshot(snapshot, version);
      await write(snapshot, version).catch(() => undefined);
    },
  };
}
