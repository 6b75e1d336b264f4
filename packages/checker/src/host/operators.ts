// Operators' signs, and the brackets that written code needs around them.

/** By Python's names without their underscores. */
export const SIGNS: Readonly<Record<string, string>> = {
  add: "+",
  sub: "-",
  mul: "*",
  truediv: "/",
  floordiv: "//",
  mod: "%",
  pow: "**",
  matmul: "@",
  and: "&",
  or: "|",
  xor: "^",
  lshift: "<<",
  rshift: ">>",
};

export const COMPARISONS: Readonly<Record<string, string>> = {
  eq: "==",
  ne: "!=",
  lt: "<",
  le: "<=",
  gt: ">",
  ge: ">=",
};

/** `iadd` is `+=`. */
export function inPlaceSign(name: string): string | undefined {
  const sign = name.startsWith("i") ? SIGNS[name.slice(1)] : undefined;
  return sign && `${sign}=`;
}

/** What stands outside all strings and brackets: `f + g` of `f(1) + g("a")`. */
function outermost(code: string): string {
  let depth = 0;
  let outside = "";
  for (const character of code.replace(/"(?:\\.|[^"\\])*"|^new /g, "")) {
    if ("([{".includes(character)) depth += 1;
    else if (")]}".includes(character)) depth -= 1;
    else if (depth === 0) outside += character;
  }
  return outside;
}

const bracketedIf = (loose: RegExp) => (code: string) =>
  loose.test(outermost(code)) ? `(${code})` : code;

/** Safe to put a dot after, or any sign beside. */
export const tight = bracketedIf(/^[-!]| /);
/** Safe on either side of a comparison. */
export const compared = bracketedIf(/ ([<>]=?|[=!]==?|in|instanceof) /);
/** Safe before `+` or `-`, so that `a + b + c` needs no brackets. */
const summed = bracketedIf(/ ([<>=!&|^]|in )/);

export function binary(left: string, sign: string, right: string): string {
  if (Object.values(COMPARISONS).includes(sign))
    return `${compared(left)} ${sign} ${compared(right)}`;
  const isSum = sign === "+" || sign === "-";
  return `${isSum ? summed(left) : tight(left)} ${sign} ${tight(right)}`;
}
