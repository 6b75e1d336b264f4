import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { toFeedback, toGradescope, toHtml, toSheet } from "../src/index.ts";
import { classOf, moodle, worksheet } from "./harness.ts";

const cellsOf = (text, delimiter = ",") => parse(text, { bom: true, delimiter });
const pagesOf = async (marks) =>
  Object.entries(unzipSync(await toFeedback(marks, "hw"))).map(([path, page]) => [
    path,
    strFromU8(page),
  ]);

test("Moodle's worksheet gets marks and comments, and keeps all that the teacher wrote", () => {
  const sheet = worksheet(
    [1, "А"],
    [2, "Б", "", "3.00", "молодец"],
    [3, "В", "", "2.00", "болеет"],
    [4, "Г", "", "", "", "No"],
    [5, "Д", "", "1.00"],
  );
  const work = [
    ["А", 1, "7"],
    ["Б", 2, "8"],
    ["Г", 4, "9"],
    ["Д", 5, "?"],
    ["Е", 6, "9"],
  ];
  const files = Object.fromEntries(
    work.map(([name, id, score]) => [moodle(name, id), `mobs ${score}`]),
  );
  const marks = classOf(files, { sheet, outOf: 5 });
  const { text, warnings } = toSheet(marks, marks.roster);
  const expected = cellsOf(sheet);
  [expected[1][3], expected[1][6], expected[2][3]] = ["7", "Auto-check: mobs 7/10", "8"];
  expect(cellsOf(text)).toEqual(expected);
  expect(warnings.map(({ en }) => en)).toEqual([
    expect.stringContaining("out of 10"),
    expect.stringMatching(/replaced: Б \(3.00 → 8\)$/),
    expect.stringMatching(/locked.*: Г$/),
    expect.stringMatching(/no row for: Е$/),
  ]);

  const again = classOf({ [moodle("А", 1)]: "mobs 9" }, { sheet: text, manual: "2,5,=устно" });
  const [, first, second] = cellsOf(toSheet(again, again.roster).text);
  expect([first[6], second[3], second[6]]).toEqual(["Auto-check: mobs 9/10", "5", "'=устно"]);
});

test("a Russian worksheet that Excel saved goes back with commas, and with its decimal comma", () => {
  const sheet = "Идентификатор;Полное имя;Оценка;Максимальная оценка\r\nУчастник1;А;;5,00\r\n";
  const marks = classOf({ [moodle("А", 1)]: "mobs 7" }, { sheet, outOf: 5 });
  expect(cellsOf(toSheet(marks, marks.roster).text)[1]).toEqual(["Участник1", "А", "3,5", "5,00"]);
});

test("Canvas's gradebook is filled in by id, in the one assignment that is named", () => {
  const sheet = [
    "Student,ID,SIS User ID,Section,Lab 8 (71),Lab 9 (72),Current Score",
    ",,,,Manual Posting,,",
    "    Points Possible,,,,10.00,20.00,(read only)",
    '"Kim, Anna",101,s1,A,9.00,,90',
    '"Kim, Anna",102,s2,A,8.00,,80',
  ].join("\n");
  const marks = classOf({ "kimanna_102_9001_a.py": "mobs 7" }, { sheet, outOf: 20 });
  const expected = cellsOf(sheet);
  expected[4][5] = "14";
  expect(cellsOf(toSheet(marks, marks.roster, "lab 9").text)).toEqual(expected);
  expect([marks.roster.outOf("72"), marks.roster.outOf()]).toEqual([20, undefined]);
  expect(() => toSheet(marks, marks.roster)).toThrow(
    "one of the assignments: Lab 8 (71); Lab 9 (72)",
  );
});

test("each student's page lies where Moodle looks for it, and shows nobody else", async () => {
  const sheet = worksheet([1, "Анна_Ким", "Альфа"], [2, "Борис Ли", "Бета"]);
  const files = { [moodle("Анна Ким", 1)]: "anns 7", [moodle("Бета", 1)]: "bobs 7" };
  const [ann, bob] = await pagesOf(classOf(files, { sheet, manual: "1,,<b>так" }));
  expect([ann[0], bob[0]]).toEqual([
    "Анна Ким_1_assignsubmission_file/feedback.html",
    "Борис Ли_2_assignsubmission_file/feedback.html",
  ]);
  expect(ann[1]).toMatch(/Mark: 7\/10.*&lt;b&gt;так.*anns 7/s);
  expect(ann[1]).not.toMatch(/Борис|bobs/);
  expect(bob[1]).not.toMatch(/Анна|anns|так/);
});

test.each(["failed", "unchecked"])(
  "a hidden check that is %s shows only to the teacher",
  async (status) => {
    const marks = classOf({ "a.py": "mobs 5" });
    const feedback = {
      summary: "f(31337)",
      facts: [{ label: "Got:", text: "31337" }],
      hint: "31337",
    };
    const checks = [{ name: "Large", status, points: 5, hidden: true, message: "31337", feedback }];
    const open = status === "unchecked" && { score: null, reason: feedback.summary };
    Object.assign(marks.rows[0], { checks, status, ...open });
    const [[, page]] = await pagesOf(marks);
    const results = toGradescope(marks);
    for (const text of [page, JSON.stringify(results)]) {
      expect(text).toContain("Large");
      expect(text).not.toContain("31337");
    }
    expect(results.tests).toMatchObject([{ visibility: "hidden", max_score: 5 }]);
    expect(results.output).toContain(`Large: ${status}`);
    expect(toHtml(marks, "hw")).toContain("f(31337)");
  },
);

test("the report lists a student once, with each file's name, and does not send its reader to a teacher", () => {
  const marks = classOf({ "Анна/1.py": "mobs 5", "Анна/2.py": "mobs ?", "Борис.py": "mobs 1" });
  const feedback = { summary: "It needs numpy.", facts: [], hint: "Ask a teacher." };
  marks.rows[1].checks = [{ name: "x", status: "unchecked", points: 1, message: "", feedback }];
  const html = toHtml(marks, "hw");
  expect(html.match(/<b>Анна<\/b>/g)).toHaveLength(1);
  expect(html).toMatch(/2\.py · mobs.*It needs numpy.*1\.py · mobs/s);
  expect(html).not.toContain("Ask a teacher");
});
