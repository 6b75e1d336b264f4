import { expect, test } from "vitest";
import { findWork, UnclearLayout } from "../src/index.ts";
import { classOf, entriesOf, marksIn, moodle, worksheet } from "./harness.ts";

const mobs = (score) => `class Mob:\n    pass\nclass Zombie(Mob):\n    pass\n# mobs ${score}`;
const salon = (score) => `class Barber:\n    pass\n# salon ${score}`;
/** A file for each path: the salon where it ends with `*`, and the mobs otherwise. */
const filesOf = (paths) =>
  Object.fromEntries(
    paths
      .split(" ")
      .map((path) => [path.replace("*", ""), path.endsWith("*") ? salon(1) : mobs(1)]),
  );
const download = (paths, name = "class") => ({ name, entries: entriesOf(filesOf(paths)) });
const whoIn = ({ handIns }) =>
  handIns.map(({ name, group }) => (group ? `${group}:${name}` : name)).join(" ");
const choicesIn = (downloads, options = {}) => {
  try {
    return whoIn(findWork(downloads, options));
  } catch (error) {
    if (!(error instanceof UnclearLayout)) throw error;
    return error.choices.map(({ layout }) => layout);
  }
};

test.each([
  ["Monday/Brown.py Monday/Jones.py Tuesday/Evans.py", "Monday:Brown Tuesday:Evans Monday:Jones"],
  ["x/ann/mobs.py x/bob/mobs.py y/eve/mobs.py", "x:ann x:bob y:eve"],
  ["x/ann.py x/bob.py y/ann.py y/eve.py", "x:ann y:ann x:bob y:eve"],
  ["lab1/Adams.py lab2/Adams.py*", "Adams"],
  ["term/lab1/Adams.py term/lab2/Adams.py", "Adams"],
  ["lab1/Adams.py lab1/Brown.py lab2/Adams.py* lab2/Cole.py*", "Adams Brown Cole"],
  ["mobs/ann.py mobs/bob.py hair/ann.py* hair/bob.py*", "ann bob"],
  [
    "x/lab1/ann.py x/lab1/bob.py x/lab2/ann.py* y/lab1/eve.py y/lab1/joe.py",
    "x:ann x:bob y:eve y:joe",
  ],
  ["ann.py bob.py late/eve.py late/joe.py", "ann bob eve joe"],
  ["ann.py bob.py late/eve.py", "ann bob eve"],
  ["ann/lab1.py ann/lab2.py* bob/lab1.py bob/lab2.py*", "ann bob"],
  ["ann/mobs.py ann/mobs_old.py ann/undead.py bob/mobs.py", "ann bob"],
  ["ann/game.py ann/game_fast.py ann/game.ts bob/x.py", "ann bob"],
  ["ann/lab1/game.py ann/lab2/game.py bob/lab1/game.py", "ann bob"],
  ["ann/lab1/mobs.py ann/lab2/hair.py*", "ann"],
  ["submission_1/game.py submission_2/game.py", "submission_1 submission_2"],
  ["hw1-ann/game.py hw1-bob/game.py", "hw1-ann hw1-bob"],
  ["Иванова/игра.py Иванова/зомби.py Петров/игра.py", "Иванова Петров"],
  ["hw1/Brown.py", "Brown"],
  ["Б01-001/Иванова.py", "Б01-001:Иванова"],
  ["Команда1/mobs.py Команда2/src/a.py", "Команда1 Команда2"],
])("the students of %s are %s", (paths, expected) => {
  expect(choicesIn([download(paths)])).toBe(expected);
});

test.each([
  "Monday/Brown.py Monday/Jones.py* Tuesday/Evans.py Tuesday/Taylor.py*",
  "x/ann.py x/bob.py y/mobs.py",
  "x/s1.py x/s2.py y/s3.py y/s4.py",
  "x/a.py x/b.py y/a.py y/b.py",
])("%s is unclear, and each choice settles it", (paths) => {
  const choices = choicesIn([download(paths)]);
  expect(choices).toEqual(["student", "group/student", "folder/student"]);
  const [folders, files] = choices.map((layout) => findWork([download(paths)], { layout }).handIns);
  expect([folders.length, files.length]).toEqual([2, paths.split(" ").length]);
});

test("rivals under a surname may be a teacher's class, or one student's tries", () => {
  expect(choicesIn([download("Brown.py Jones.py", "Ivanova.zip")])).toEqual(["one", "student"]);
});

test("a roster settles an unclear layout, either way", () => {
  const files = filesOf("Monday/Brown.py Monday/Jones.py* Tuesday/Evans.py Tuesday/Taylor.py*");
  for (const names of ["Al Brown,Bo Jones,Cy Evans,Di Taylor", "Joe Monday,Ruby Tuesday"]) {
    const marks = marksIn(files, { sheet: names.replaceAll(",", "\n") });
    expect(Object.entries(marks)).toEqual(names.split(",").map((name) => [name, 1]));
  }
});

test("a layout is the class's, and leaves late work alone in either order", () => {
  const downloads = [download("x/s1.py x/s2.py y/s3.py"), download("mobs.py", "Brown.zip")];
  for (const each of [downloads, downloads.toReversed()]) {
    expect(choicesIn(each, { layout: "group/student" })).toBe("Brown x:s1 x:s2 y:s3");
  }
  expect(() => findWork(downloads, { layout: "students" })).toThrow("--layout takes");
});

test("each download says how it was read", () => {
  const downloads = [download("x/ann.py x/bob.py y/eve.py y/joe.py"), download("Li.py", "Li.py")];
  expect(findWork(downloads).layouts.map(({ en }) => en)).toEqual([
    "class: the students are ann (x/ann.py), bob (x/bob.py), eve (y/eve.py) and 1 more; the groups are x, y",
    "Li.py: one student, Li (Li.py)",
  ]);
});

test.each([
  [["Ann Lee", "Mary Ann Lee"], 3],
  [["Ann Lee", "Lee"], "review"],
  [["Ann Lee", "Ann Lee Smith"], "review"],
  [["ann lee", "mary ann lee"], "review"],
  [["Ann", "Lee"], "review"],
  [["Bob", "Mary Ann Lee"], "review"],
  [["Ann Lee", "Lee Ann lab 2"], 9],
  [["Ann Lee mobs", "Ann Lee pie"], 9],
  [["Bob", "Lee A"], 9],
])("of the files %j, Ann Lee gets %s", ([first, second], mark) => {
  const files = { [`${first}.py`]: mobs(3), [`${second}.py`]: mobs(9) };
  expect(marksIn(files, { sheet: "Name\nAnn Lee" })["Ann Lee"]).toBe(mark);
});

test("a longer name is its own bearer's, in a file's name and in manual marks", () => {
  const files = { "Mary Ann Lee 2.py": mobs(9) };
  const marks = marksIn(files, { sheet: "Ann Lee\nMary Ann Lee" });
  expect(marks).toEqual({ "Ann Lee": "missing", "Mary Ann Lee": 9 });
  expect(() => classOf({ "Ann Lee.py": mobs(1) }, { manual: "Mary Ann Lee,5" })).toThrow(
    "no student",
  );
});

const CLASSROOM = '"identifier","github_username","github_id","name"';

test("GitHub Classroom's repositories go to the accounts that the roster links", () => {
  const sheet = `${CLASSROOM}\nAnn Lee,Ann,1,annie\ns2@example.org,x-bob,2,Bob Ray\nEve Fox,,,\nJo Kim,bob,3,\nAl Poe,poe,4,`;
  const files = {
    "hw-1-ann/mobs.py": mobs(1),
    "hw-1-x-bob-main/mobs.py": mobs(2),
    "hw-1-bob/mobs.py": mobs(3),
    "hw-1-not-poe/mobs.py": mobs(4),
  };
  expect(marksIn(files, { sheet })).toEqual({
    "Ann Lee": 1,
    "Bob Ray": 2,
    "Eve Fox": "missing",
    "Jo Kim": 3,
    "Al Poe": "review",
    "hw-1-not-poe": 4,
  });
});

test("a team's repository goes to each member", () => {
  const sheet = `${CLASSROOM},group_name\nAnn,a,1,,Red Fox\nBob,b,2,,Red Fox\nEve,e,3,,Owls`;
  const marks = marksIn({ "hw1-red-fox/mobs.py": mobs(7) }, { sheet });
  expect(marks).toEqual({ Ann: 7, Bob: 7, Eve: "missing" });
});

test("a Canvas group's work reaches the members whom the roster shows, and says if it shows none", () => {
  const files = { "project2_104_9001_mobs.py": mobs(7) };
  const sheet = "Student,ID,Section,Group\nAnn,104,A,Project 2\nBob,105,A,Project 2\nEve,106,A,X";
  expect(marksIn(files, { sheet })).toEqual({ Ann: 7, Bob: 7, Eve: "missing" });
  const bare = { sheet: sheet.replace(/,[^,\n]+$/gm, "") };
  expect(marksIn(files, bare)).toEqual({ Ann: 7, Bob: "missing", Eve: "missing" });
  expect(classOf(files, bare).intake.layouts[0].en).toMatch(/project2.*"Group" column/);
});

test("an anonymous download is nobody's, and says why", () => {
  const { students, intake } = classOf(
    { "anon_12345_9001_a.py": mobs(7) },
    { sheet: "Student,ID,Section\nAnn,12345,A" },
  );
  expect(students.map(({ status }) => status)).toEqual(["missing", "marked"]);
  expect(intake.layouts[0].en).toContain("anonymous");
});

test.each(["lab_9_2_", "lab_101_2024_"])(
  "files that all start with %s are not Canvas's",
  (start) => {
    expect(findWork([download(`${start}ann.py ${start}bob.py`)]).handIns).toHaveLength(2);
  },
);

test("a group is known by the name that Moodle leaves it, unless two are left the same", () => {
  const groups = ["ИУ7/21", "Tom & Jerry", "1-11", "11-1", "A/B", "A:B"];
  const sheet = worksheet(...groups.map((group, at) => [50 + at, `N${at}`, group]));
  const folders = ["ИУ721", "Tom amp; Jerry", "1-11", "11-1", "AB"];
  const files = Object.fromEntries(folders.map((name, at) => [moodle(name, at + 1), mobs(at + 1)]));
  expect(Object.values(marksIn(files, { sheet }))).toEqual([1, 2, 3, 4, "review", "review", 5]);
});

test.each([
  "```\nAnn Lee\n```",
  'Here is "the list":\n\n```csv\r\nName,Group\r\nAnn Lee,1\r\n```\nGood luck!',
  "~~~text\nAnn Lee\n",
  'Name,Comment\nAnn Lee,"see\n```\nx\n```\n"',
])("the roster %j lists one student", (sheet) => {
  expect(marksIn({ "Ann Lee.py": mobs(3) }, { sheet })).toEqual({ "Ann Lee": 3 });
});
