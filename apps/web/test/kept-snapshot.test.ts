import { expect, onTestFinished, test, vi } from "vitest";
import { keepingSnapshot } from "../src/runtime/kept-snapshot.ts";

const refuse = () => Promise.reject(new DOMException("No room", "QuotaExceededError"));

test.each([
  ["missing, as over plain HTTP", undefined],
  ["blocked or full", { match: refuse, delete: refuse, open: refuse }],
])("when Cache Storage is %s, the page still has its own snapshot", async (_state, caches) => {
  vi.stubGlobal("caches", caches);
  onTestFinished(() => void vi.unstubAllGlobals());
  let held: Uint8Array | undefined;
  const inMemory = {
    loadSnapshot: async () => held,
    saveSnapshot: async (snapshot) => {
      held = snapshot;
    },
  };
  const host = keepingSnapshot(inMemory, new URL("https://school.example/oop/runtime-1/"));
  expect(await host.loadSnapshot("1")).toBeUndefined();
  await host.saveSnapshot(Uint8Array.of(7), "1");
  expect(await host.loadSnapshot("1")).toEqual(Uint8Array.of(7));
});
