import { expect, test } from "vitest";
import { findSimilar, toHtml } from "../src/index.ts";
import { classOf, moodle } from "./harness.ts";

const LINES = [
  "total = total + item.price * count",
  "if not item.name or len(names) > 3: return None",
  "for part in item.parts[1:]: print(part, total)",
  "names = {key: [value] for key, value in pairs}",
  "while count < total // 2: count += step(item)",
  "assert isinstance(item, (Rose, Tulip)), 'kind'",
  "pairs = sorted(zip(names, item), key=lambda it: -it[0])",
  "raise ValueError(f'{count}') from None",
];

/** Programs of some lines that all have, and some of their own. */
function program(seed) {
  let state = seed * 7919;
  const body = Array.from({ length: 60 }, () => {
    state = (state * 48271) % 2147483647;
    const [a, b, c] = [3, 8, 13].map((shift) => "+-*/%<>&|^"[(state >> shift) % 10]);
    return `    ${LINES[state % 8]}\n    x = y ${a} z ${b} 1 ${c} y`;
  });
  return `def solve(item):\n${body.join("\n")}\n`;
}
const disguised = (text) =>
  text.replaceAll("total", "сумма").replaceAll("item", "x9").replaceAll("\n", "  # моё\n\n");
const strangers = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`s${n}.py`, program(100 + n)]));
const pairsIn = ({ students }) =>
  findSimilar(students).map(({ sides, share }) => [
    sides.map(({ student }) => student).join(),
    share,
  ]);

test("new names, comments and blank lines do not hide a copy, and the closest comes first", () => {
  const partly = program(2).split("\n").slice(0, 105).join("\n") + program(3).slice(0, 900);
  const files = {
    "a.py": program(2),
    "b.py": partly,
    "c.py": program(1),
    "d.py": disguised(program(1)),
  };
  const pairs = pairsIn(classOf({ ...files, ...strangers(6) }));
  expect(pairs).toEqual([
    ["c,d", 1],
    ["a,b", expect.any(Number)],
  ]);
  expect(pairs[1][1]).toBeLessThan(1);
});

test("the starter does not make a copy", () => {
  const marks = classOf({ "a.py": `${program(1)}x = 1`, "b.py": program(1), ...strangers(4) });
  expect(pairsIn(marks)).toHaveLength(1);
  for (const row of marks.rows) row.starter = program(1);
  expect(pairsIn(marks)).toEqual([]);
});

test("nor does a student's own second file, or a team's one work", () => {
  expect(pairsIn(classOf({ "a/1.py": program(1), "a/2.py": program(1), ...strangers(4) }))).toEqual(
    [],
  );
  const team = {
    [moodle("Бета-Анна Ким", 1)]: program(1),
    [moodle("Бета-Борис Ли", 2)]: program(1),
  };
  expect(pairsIn(classOf({ ...team, ...strangers(4) }))).toEqual([]);
});

test("each of a large ring is named, in a number of pairs that grows as the ring does", () => {
  const ring = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`r${n}.py`, program(1)]));
  const pairs = pairsIn(classOf({ ...ring, ...strangers(41) }));
  expect(new Set(pairs.flatMap(([names]) => names.split(","))).size).toBe(40);
  expect(pairs.length).toBeLessThanOrEqual(40 * 8);
});

test("the report shows a pair side by side, with the shared lines marked", () => {
  const marks = classOf({
    "a.py": `${program(1)}import os`,
    "b.py": disguised(program(1)),
    ...strangers(1),
  });
  const html = toHtml({ ...marks, similar: findSimilar(marks.students) }, "hw");
  const [pair] = /<details class="similar">.*?<\/details>/s.exec(html);
  expect(pair).toMatch(/a — b.*a\.py.*<mark>[^<]*total.*<span>import os.*b\.py.*<mark>[^<]*сумма/s);
});
