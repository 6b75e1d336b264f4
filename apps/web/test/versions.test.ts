import { expect, test } from "vitest";
import { Deletions } from "../src/drafts/deletions.ts";
import { edited, keeping, replacing, versionOf } from "../src/drafts/versions.ts";

const LONG = Array.from({ length: 60 }, (_, at) => `line_${at} = ${at}`).join("\n");

/** The texts that are kept while one text is typed over by each of the others in turn. */
function keptBy(...texts) {
  const deletions = new Deletions();
  const kept = texts
    .slice(1)
    .map((after, at) => deletions.toKeep({ source: texts[at] }, texts[at], after)?.source);
  return [...new Set(kept.filter(Boolean))];
}

test("a large deletion keeps the text before it, however many keys it takes", () => {
  expect(keptBy(LONG, "x")).toEqual([LONG]);
  expect(keptBy(LONG, `# something else\n${"x".repeat(2000)}`)).toEqual([LONG]);
  const held = Array.from({ length: 300 }, (_, at) => LONG.slice(0, LONG.length - at));
  expect(keptBy(...held)).toEqual([LONG]);
});

test("ordinary editing keeps nothing", () => {
  const indented = LONG.replace(/^/gm, "    ");
  expect(keptBy(LONG, `${LONG}1`, LONG, LONG.replace("line_7 = 7\n", ""))).toEqual([]);
  expect(keptBy(LONG, indented, LONG)).toEqual([]);
});

test.each([10, 100_000])(
  "texts of %i letters fill the history, and the last pass stays",
  (size) => {
    let draft = edited(undefined, { source: "right" });
    draft = keeping(draft, { ...versionOf(draft), passed: true });
    for (let at = 0; at < 30; at++)
      draft = replacing(draft, edited(undefined, { source: String(at).padEnd(size) }));
    expect(draft.earlier[0].source.trim()).toBe("28");
    expect(draft.earlier.at(-1)).toMatchObject({ source: "right", passed: true });
    expect(draft.earlier.length).toBeLessThanOrEqual(21);
    expect(JSON.stringify(draft.earlier).length).toBeLessThan(310_000);
  },
);
