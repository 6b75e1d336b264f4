import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

const witch = "name,author,year\nВедьма,Фриц Лейбер,1943\n";

test("with no arguments, the two samples are shown and compared", () => {
  expect(lab(["run", "library"]).stdout).toMatch(
    /2 × +Мёртвые души.*City library > School library/s,
  );
});

test("a spreadsheet's UTF-16 file holds the same books as a plain one", () => {
  const excel = Buffer.from(
    "\ufeffКаталог\r\nГод\tАвтор\tНазвание\r\n2001\tФриц Лейбер\tВедьма\r\n",
    "utf16le",
  );
  const files = { "a.csv": witch, "b.csv": excel };
  expect(lab(["run", "library", "a.csv", "b.csv", "--json"], { files }).json()).toEqual({
    libraries: [
      { name: "a", count: 1 },
      { name: "b", count: 1 },
    ],
    equal: true,
  });
});

test("a bad row is named by its file and line", () => {
  expect(
    lab(["run", "library", "a.csv"], {
      files: { "a.csv": `${witch}a,b,c` },
    }),
  ).toMatchObject(refusal(/^a.csv:3: found "c"/));
});

test("a book's name cannot steer the terminal", () => {
  const { stdout } = lab(["run", "library", "-"], { input: `${witch}\x1b[2J,b,1` });
  expect(stdout).toContain("\\x1b[2J");
});

test("a missing file is refused with its reason", () => {
  expect(lab(["run", "library", "missing.csv"])).toMatchObject(
    refusal(/^missing.csv: no such file/),
  );
});

test("it takes what its snapshot says", () => expectUsage(["run", "library"]));
