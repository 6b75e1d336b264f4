// Ten times the input should take ten times the time and memory, through the built `lab`.
import { deepStrictEqual, match, strictEqual } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAB } from "../lab.ts";
import { figure, report } from "../report.ts";

const [TINY, SMALL, LARGE] = [100, 100_000, 1_000_000];
const ROUNDS = 3;
const LIMIT = 64 * 2 ** 20;

/** Ten, with room for sorting and the garbage collector. Quadratic work would give a hundred. */
const ABOUT_TEN = { atMost: 15 };

interface Workload {
  readonly exercise: string;
  /** The command's files, the largest of about this many lines, and what it must answer. */
  make(lines: number): { files: string[]; answer: Record<string, unknown> };
}

const many = (count: number, line: (id: number) => string) =>
  Array.from({ length: count }, (_, id) => line(id)).join("");
const recipe = (lines: string) => `Пирог\nСостав:\n${lines}`;
const shop = (id: number, offers: string) =>
  `Магазин${id}:\n\tрасстояние: ${(id * 7919) % 10_007} м\n\tпродукты:\n${offers}`;
const offer = (name: string, stock = 1e6) =>
  `\t\t${name}:\n\t\t\tединица: кг\n\t\t\tупаковка: 0,5\n\t\t\tцена: 2\n\t\t\tналичие: ${stock}\n`;
const flower = (name: string, price: number) =>
  `Цветок:\n\tназвание: ${name}\n\tцвет: фиолетовый\n\tраспустился: нет\n\tцена: ${price}\n`;

const WORKLOADS: Readonly<Record<string, Workload>> = {
  "many snowmen": {
    exercise: "snowman",
    make: (lines) => ({
      files: ["катать\nположить\n".repeat(lines / 2)],
      answer: { count: lines / 2 },
    }),
  },
  "flowers of one kind": {
    exercise: "bouquet",
    make: (lines) => ({
      files: [many(lines / 5, (id) => flower("Ирис", id < 7 ? 1000 : (id * 7919) % 997))],
      answer: { price: 7000 },
    }),
  },
  "flowers of many kinds": {
    exercise: "bouquet",
    make: (lines) => ({
      files: [many(lines / 5, (id) => flower(`Сорт ${id}`, 10))],
      answer: { oddUnopened: 1 },
    }),
  },
  "one huge recipe": {
    exercise: "pie",
    make: (lines) => ({
      files: [recipe(many(lines, (id) => `\tмука ${id} - 2/3 стакана\n`)), shop(1, offer("соль"))],
      answer: { shop: null },
    }),
  },
  "one ingredient, listed over and over": {
    exercise: "pie",
    make: (lines) => ({
      files: [recipe("\tмука - 0,5 кг\n".repeat(lines)), shop(1, offer("мука", lines))],
      answer: { total: 2 * lines },
    }),
  },
  "one huge shop, bought whole": {
    exercise: "pie",
    make: (lines) => ({
      files: [
        recipe(many(lines / 5, (id) => `\tяблоко (${id}) - 1 кг\n`)),
        shop(
          1,
          many(lines / 5, (id) => offer(`яблоко (${id})`)),
        ),
      ],
      answer: { total: (4 * lines) / 5 },
    }),
  },
  "many shops, each lacking most of a long recipe": {
    exercise: "pie",
    make: (lines) => ({
      files: [
        recipe(many(lines / 10, (id) => `\tмука ${id} - 1 кг\n`)),
        many(Math.floor(lines / 8), (id) => shop(id, offer(`мука ${id}`))),
      ],
      answer: { shop: null, passedCount: Math.floor(lines / 8) },
    }),
  },
};

/** Loaded into `lab`: at its exit, writes what it used to descriptor 3. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

const folder = mkdtempSync(join(tmpdir(), "lab-bench-"));

function run(exercise: string, paths: readonly string[]) {
  // On Linux a child's peak memory starts from its parent's, so the small shell is the parent.
  const lab = [process.execPath, "--import", PROBE, LAB, "run", exercise, ...paths, "--json"];
  const [program = "", ...args] =
    process.platform === "linux" ? ["sh", "-c", '"$@"; exit $?', "sh", ...lab] : lab;
  const { status, stdout, stderr, output } = spawnSync(program, args, {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    env: { ...process.env, LC_ALL: "C" },
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (!output[3]) throw new Error(`lab run ${exercise} crashed: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3]);
  const ms = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { status, stdout, stderr, ms, mb: usage.maxRSS / 1024 };
}

/** The least CPU time and peak memory of a few runs, each of which must answer rightly. */
function measure({ exercise, make }: Workload, lines: number, rounds = ROUNDS) {
  const { files, answer } = make(lines);
  const paths = files.map((text, id) => {
    const path = join(folder, `${id}.txt`);
    writeFileSync(path, text);
    return path;
  });
  const runs = Array.from({ length: rounds }, () => run(exercise, paths));
  for (const { status, stdout, stderr } of runs) {
    strictEqual(status, 0, stderr);
    const json = JSON.parse(stdout);
    for (const [key, value] of Object.entries(answer)) deepStrictEqual(json[key], value, key);
  }
  return {
    ms: Math.min(...runs.map(({ ms }) => ms)),
    mb: Math.min(...runs.map(({ mb }) => mb)),
    bytes: Math.max(...files.map((text) => Buffer.byteLength(text))),
  };
}

function benchmarkGrowth(name: string, workload: Workload): void {
  const tiny = measure(workload, TINY);
  const small = measure(workload, SMALL);
  const large = measure(workload, LARGE);
  // Starting Node costs the same at any size, and would flatter the ratio.
  for (const [what, key, unit] of [
    ["time", "ms", "ms"],
    ["memory", "mb", "MB"],
  ] as const) {
    const [before, after] = [small[key] - tiny[key], large[key] - tiny[key]];
    const detail = `${figure(before)} ${unit}, then ${figure(after)} ${unit}, past start-up`;
    report(`${name}, ${what}`, after / before, ABOUT_TEN, detail);
  }
  // Longer files number their names with more digits, hence the margin.
  const lines = 1000 * Math.floor((0.97 * LARGE * LIMIT) / large.bytes / 1000);
  const { bytes, ms, mb } = measure(workload, lines, 1);
  console.log(`        ${figure(bytes / 2 ** 20)} MB of it: ${figure(ms)} ms, ${figure(mb)} MB`);
}

function benchmarkRefusal(): void {
  const path = join(folder, "large.txt");
  writeFileSync(path, "");
  const empty = run("snowman", [path]);
  truncateSync(path, LIMIT + 1);
  const refused = run("snowman", [path]);
  match(refused.stderr, /over the limit of 64 MB/);
  const detail = `${figure(refused.ms)} ms beside ${figure(empty.ms)} ms for an empty one`;
  report("refusing a file over 64 MB", refused.ms / empty.ms, { atMost: 1.5 }, detail);
}

try {
  benchmarkRefusal();
  for (const [name, workload] of Object.entries(WORKLOADS)) benchmarkGrowth(name, workload);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
