// Small mechanical changes to a program, in either language.

/** Formatted code has spaces round a binary operator, and none in `->`, `*args` or `Array<T>`. */
const SWAPS = new Map(
  Object.entries({
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "//": ["/"],
    "%": ["+"],
    "+=": ["-=", "="],
    "-=": ["+="],
    "<": ["<=", ">"],
    "<=": ["<", ">="],
    ">": [">=", "<"],
    ">=": [">", "<="],
    "==": ["!="],
    "!=": ["=="],
    "===": ["!=="],
    "!==": ["==="],
    and: ["or"],
    or: ["and"],
    "&&": ["||"],
    "||": ["&&"],
    min: ["max"],
    max: ["min"],
    all: ["any"],
    any: ["all"],
    every: ["some"],
    some: ["every"],
    True: ["False"],
    False: ["True"],
    true: ["false"],
    false: ["true"],
    not: [""],
  }),
);

const TEXT = {
  python: /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g,
  typescript: /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/g,
};
const TOKEN = /(?<= )[-+*/%<>=!&|]+(?=\s)|(?<![\w.])\d+(?:\.\d+)?(?![\w.])|\b[a-zA-Z]+\b/g;

/** A statement inside a function that is all on one line. */
const STATEMENT = {
  python: /(?<=^ {4,})(?!pass\b|@|\w+: [^=]*$)[^\s)\]}].*[^\s:,([{](?=$)/gm,
  typescript: /(?<=^ {2,})(?!readonly |abstract |#?\w+\??: )[^\s)\]}.?:].*;(?=$)/gm,
};

/**
 * @typedef {object} Mutant
 * @property {string} source
 * @property {number} line
 * @property {string} change
 */

/**
 * Each has one operator or constant changed, or one statement dropped. Some may not parse.
 * @param {import("@lab/checker").Program} program
 * @returns {Mutant[]}
 */
export function mutantsOf({ runtime, source }) {
  const code = source.replace(TEXT[runtime], (text) =>
    text.replace(/./g, /^[#/]|^"""/.test(text) ? " " : "~"),
  );
  /** @type {(found: RegExpExecArray, to: string, change: string) => Mutant} */
  const mutant = ({ 0: from, index }, to, change) => ({
    source: source.slice(0, index) + to + source.slice(index + from.length),
    line: source.slice(0, index).split("\n").length,
    change,
  });
  const swapped = [...code.matchAll(TOKEN)].flatMap((found) => {
    const [token] = found;
    const others = /^\d/.test(token) ? [String(Number(token) + 1)] : (SWAPS.get(token) ?? []);
    return others.map((other) => mutant(found, other, `${token} → ${other || "nothing"}`));
  });
  const nothing = runtime === "python" ? "pass" : ";";
  const dropped = [...code.matchAll(STATEMENT[runtime])].map((s) => mutant(s, nothing, "dropped"));
  return [...swapped, ...dropped].sort((a, b) => a.line - b.line);
}
