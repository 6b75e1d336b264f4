import fc from "fast-check";
import { expect, test } from "vitest";
import { browser } from "./browser.ts";

const NAME = "mobs/python";
const LONG = Array.from({ length: 60 }, (_, at) => `line_${at} = ${at}`).join("\n");
const PICTURE = Uint8Array.from({ length: 1000 }, (_, at) => at);

const draftIn = (tab) => tab.all.get(NAME);
const historyIn = (tab) => draftIn(tab).earlier.map(({ source, reason }) => [source, reason]);

function type(tab, ...texts) {
  for (const source of texts)
    tab.type(NAME, { ...draftIn(tab), source }, draftIn(tab)?.source ?? "", source);
}

test("a run of deletions is one version, and ordinary editing is none", async () => {
  const tab = await browser().openTab();
  const indented = LONG.replace(/^/gm, "    ");
  type(tab, LONG, `${LONG}1`, LONG, LONG.replace("line_7 = 7\n", ""), LONG, indented, LONG);
  expect(historyIn(tab)).toEqual([]);
  type(tab, `${LONG}!`, ...Array.from({ length: 300 }, (_, at) => LONG.slice(0, LONG.length - at)));
  expect(historyIn(tab)).toEqual([[`${LONG}!`, "deletion"]]);
});

test("each of several texts that are pasted over one another is kept", async () => {
  const tab = await browser().openTab();
  const texts = ["a".repeat(300), "b".repeat(200), "c".repeat(100)];
  type(tab, ...texts, "");
  expect(historyIn(tab).sort()).toEqual(texts.map((text) => [text, "deletion"]));
});

test("each file is stored once, and goes when the last version that has it does", async () => {
  const { openTab, storedFiles } = browser();
  const tab = await openTab();
  for (const source of ["a", "b", "c"])
    tab.save(NAME, { source, files: { "face.png": PICTURE.slice() } }, "open");
  type(tab, "cd", "cde");
  tab.mark(NAME, draftIn(tab), 1);
  await tab.sync();
  expect(new Set(await storedFiles())).toEqual(new Set(["a", "b", "cde", PICTURE]));
  tab.save(NAME, { source: "starter" }, "reset");
  tab.clearHistory(NAME);
  await tab.sync();
  expect(await storedFiles()).toEqual(["starter"]);
  expect(draftIn(await openTab())).toMatchObject({ source: "starter", earlier: [], best: 1 });
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a tab that missed another's edit writes over nothing, and keeps its own files", async () => {
  const { openTab } = browser();
  const first = await openTab();
  first.save(NAME, { source: "", files: { "face.png": PICTURE } });
  await first.sync();
  const asleep = await openTab();
  first.save(NAME, { source: "one" });
  await first.sync();
  type(asleep, "two");
  await asleep.sync();
  const { earlier, ...present } = draftIn(await openTab());
  const both = [present, ...earlier].map(({ source, files }) => [source, files]);
  expect(both.sort()).toEqual([
    ["one", undefined],
    ["two", { "face.png": PICTURE }],
  ]);
});

test("while the database refuses, texts outlive the tab, and only a picture is at stake", async () => {
  const { openTab, refuse } = browser();
  refuse(true);
  const tab = await openTab();
  type(tab, "a", "ab");
  await tab.sync();
  expect([tab.isRefused, tab.isOnlyInMemory]).toEqual([true, false]);
  const next = await openTab();
  next.save(NAME, { ...draftIn(next), files: { "face.png": PICTURE } });
  expect(next.isOnlyInMemory).toBe(true);
  refuse(false);
  await next.sync();
  expect([next.isRefused, next.isOnlyInMemory]).toEqual([false, false]);
  expect(draftIn(await openTab())).toMatchObject({ source: "ab", files: { "face.png": PICTURE } });
});

test("drafts of formats 1 and 2 come in whole and only once, and their keys stay", async () => {
  const { openTab } = browser();
  const at = (day) => `2026-01-0${day}T00:00:00.000Z`;
  const old = {
    "oop-lab:drafts:1:pie/python": JSON.stringify({
      source: "pie",
      savedAt: at(2),
      earlier: [{ source: "a first pie", savedAt: at(1) }],
      best: 0.5,
    }),
    "oop-lab:/course/:drafts:2:mobs/python": JSON.stringify({
      source: "import mob",
      entry: "main.py",
      files: { "mob.py": "hp = 20", "face.png": { base64: "iVA=" } },
      savedAt: at(4),
      earlier: [{ source: "right", savedAt: at(3), passed: true }],
      best: 1,
    }),
    "oop-lab:/course/:drafts:2:polar/python": '{"source":"# cut sho',
    "oop-lab:/other/:drafts:2:chess/python": "another site's",
  };
  Object.assign(localStorage, old);
  const tab = await openTab("/course/:");
  expect(Object.fromEntries(tab.all)).toEqual({
    "pie/python": {
      source: "pie",
      savedAt: at(2),
      earlier: [{ source: "a first pie", savedAt: at(1), reason: "unknown" }],
      best: 0.5,
    },
    "mobs/python": {
      source: "import mob",
      entry: "main.py",
      files: { "mob.py": "hp = 20", "face.png": Uint8Array.of(0x89, 0x50) },
      savedAt: at(4),
      earlier: [{ source: "right", savedAt: at(3), reason: "pass" }],
      best: 1,
    },
    "polar/python": expect.objectContaining({ source: '{"source":"# cut sho' }),
  });
  type(tab, "import mobs");
  tab.clearHistory(NAME);
  await tab.sync();
  expect(draftIn(await openTab("/course/:"))).toMatchObject({ source: "import mobs", earlier: [] });
  expect({ ...localStorage }).toEqual(old);
});

const step = fc.record({
  tab: fc.constantFrom(0, 1),
  action: fc.constantFrom("type", "erase", "paste", "reset", "import", "pass", "sync", "kill"),
  isNewer: fc.boolean(),
});

test("whatever two tabs do, and whenever they die, no replaced text and no last key is lost", async () => {
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 30, size: "max" }),
    async (steps) => {
      const { openTab, kill } = browser();
      const tabs = [await openTab()];
      tabs[0].save(NAME, { source: LONG, files: { "face.png": PICTURE } });
      await tabs[0].sync();
      tabs.push(await openTab());
      const replaced = new Set();
      for (const [count, { tab: at, action, isNewer }] of steps.entries()) {
        const tab = tabs[at];
        const { source, files } = draftIn(tab);
        const fresh = String.fromCodePoint(0x4e00 + count).repeat(120);
        if (["paste", "reset", "pass"].includes(action)) replaced.add(source);
        if (action === "type") type(tab, `${source}a`);
        if (action === "paste") type(tab, fresh);
        if (action === "reset") tab.save(NAME, { source: fresh, files }, "reset");
        if (action === "pass") tab.mark(NAME, draftIn(tab), 1);
        if (action === "sync") await tab.sync();
        if (action === "erase") {
          const whole = `${source}b`;
          replaced.add(whole);
          type(tab, ...[0, 1, 50, 100, 1000].map((cut) => whole.slice(cut)), fresh);
        }
        if (action === "import") {
          const savedAt = isNewer ? "2099-01-01T00:00:00Z" : "2000-01-01T00:00:00Z";
          replaced.add(isNewer ? source : fresh);
          tab.merge(new Map([[NAME, { source: fresh, files, savedAt, earlier: [], best: 0 }]]));
        }
        if (action === "kill") {
          await tabs[1 - at].sync();
          await tab.sync();
          const last = `${draftIn(tab).source}c`;
          type(tab, last);
          await kill(tab);
          tabs[at] = await openTab();
          expect(draftIn(tabs[at]).source).toBe(last);
        }
      }
      const last = tabs.map((tab) => draftIn(tab).source);
      for (const tab of tabs) await tab.sync();
      const draft = draftIn(await openTab());
      const versions = [draft, ...draft.earlier];
      expect(versions.map(({ source }) => source)).toEqual(expect.arrayContaining([...replaced]));
      expect(last).toContain(draft.source);
      for (const { files } of versions) expect(files?.["face.png"].length).toBe(PICTURE.length);
    },
  );
  await fc.assert(property, { numRuns: 60 });
});
