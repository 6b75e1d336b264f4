import { expect, test } from "vitest";
import { checking } from "./checking.ts";

const strictly = checking("python");
const inTypeScript = checking("typescript");
const check = (source, checks) => strictly(source, checks, { strict: false });

const BOX = `class Box:
    def __init__(self, n):
        self.n = n
    def __add__(self, other):
        return Box(self.n - other.n)
    def __str__(self):
        return f"box {self.n}"
`;

test("a method that only shows a wrong value is not blamed for it", async () => {
  const shown = await check(BOX, "# check\ntotal = Box(1) + Box(2)\nassert str(total) == 'box 3'");
  expect(shown.first.line).toBeUndefined();
  expect((await check(BOX, "# check\nassert str(Box(1)) == '[1]'")).first.line).toBe(6);
});

test("a check's helpers stay out of the call, and plain values go into it", async () => {
  const checks = `#!common
def size_of(box):
    return box.n
# check
a = 5
assert size_of(Box(a) + Box(2)) == 7`;
  expect((await check(BOX, checks)).first.message).toContain("Call: (Box(5) + Box(2)).n\n");
});

test("plain arithmetic and unpacked arguments are worked out in the call", async () => {
  const checks =
    "# check\na, given = 5, {'n': 2}\nassert str(Box(a - 1) + Box(**given)) == 'box 6'";
  expect((await check(BOX, checks)).first.message).toContain("Call: str(Box(4) + Box(n=2))\n");
});

test("an example has only the objects that the failure depends on", async () => {
  const checks = `#!common
one = Box(9)
two = Box(2)
#!id sum
# check
one = Box(1)
two = two + one
assert two.n == 0`;
  const { example } = (await check(BOX, checks)).first.feedback;
  expect(example).toBe("assert (Box(2) + Box(1)).n == 0");
});

test("an example leaves out the guards by which a check is tolerant, and their helpers", async () => {
  const checks = `# check
def holds(box, n):
    return box.n == n
one = Box(1)
was = holds(one, 1)
if not was:
    assert str(one) == "box 1"
if not holds(one + one, 2):
    assert str(one + one) == "box 2"`;
  const { example } = (await check(BOX, checks)).first.feedback;
  expect(example).toBe('box = Box(1)\nassert str(box + box) == "box 2"');
  const told = `${checks.split("\nwas")[0]}\nif not holds(one, 2):\n    lab.fail("No.")`;
  expect((await check(BOX, told)).first.feedback.example).toBeFalsy();
});

test("so does an example in TypeScript", async () => {
  const checks = `// check
const isNear = (n: number, to: number) => Math.abs(n - to) < 0.1;
if (!isNear(twice(0), 0)) assertEqual(twice(0), 0);
if (!isNear(twice(3), 6)) assertEqual(twice(3), 6);`;
  const { first } = await inTypeScript("function twice(n) { return n * n; }", checks);
  expect(first.feedback.example).toMatch(/^import .*\nassert.deepEqual\(twice\(3\), 6\);$/);
});

test("`in` says what should have been there", async () => {
  const { first } = await check(BOX, "# check\nassert 'crate' in str(Box(1))");
  expect(first.message).toContain("Call: str(Box(1))\nShould contain: 'crate'\nGot: 'box 1'");
});

test("a crash gets no hint, but a method that is yet to be written does", async () => {
  const hintAfter = async (body) =>
    (await check(`def f(): ${body}`, "#!hint Add.\n# check\nf()")).first.feedback.hint;
  expect([await hintAfter("1 / 0"), await hintAfter("raise NotImplementedError")]).toEqual([
    undefined,
    "Add.",
  ]);
});

test("a look-alike letter in a string does not replace the message", async () => {
  const { first } = await check(
    "def f(): return 'Sрock'",
    "# check\nassert f() == 'Spock', 'Spock'",
  );
  expect(first.feedback.summary).toBe("Spock");
});

test("`lab` may be used in any way", async () => {
  expect((await check("x = 1", "# check\ngetattr(lab, 'note')('a')")).notes).toEqual(["a"]);
});

test("Python 2 is called so", async () => {
  expect((await check("def f():\n    print 'a'", "# check\nf()")).first.message).toMatch(
    /Python 2/,
  );
});

test("the report has what was printed, and nothing from under a hidden check", async () => {
  const source = "print('demo')\ndef f(n): print(n)";
  const checks = "# check\nf(1)\n#!hidden\n# check\nf(42)\nlab.note('42')";
  expect(await check(source, checks)).toMatchObject({ output: "demo\n1\n", notes: [] });
});

test("what cannot be checked has its advice apart from the message", async () => {
  const { first } = await strictly("import scipy\nscipy.solve()");
  expect([first.message, first.feedback.hint]).toEqual([
    expect.not.stringContaining("teacher"),
    expect.stringContaining("teacher"),
  ]);
});

test("a Cyrillic string is pointed out where it makes the program refuse its Latin twin", async () => {
  const source = 'def cut(sex):\n    if sex != "М":\n        raise ValueError\n';
  const { first } = await check(source, '# check\ncut("M")');
  expect([first.line, first.message]).toEqual([2, expect.stringContaining("Cyrillic")]);
  expect((await check(source, '# check\ncut("F")')).first.message).not.toContain("Cyrillic");
});

test.each([
  ["def __div__(a, b): return a", "A() / A()", /__truediv__/],
  ["def __add__(a, b): print(a)", "assert type(A() + A()) is A", /must be returned/],
])("the slip in %s is named", async (method, line, summary) => {
  const { first } = await check(`class A:\n    ${method}`, `# check\n${line}`);
  expect([first.line, first.feedback.summary]).toEqual([2, expect.stringMatching(summary)]);
});
