// How a check in Python speaks of a program in TypeScript. docs/check-files.md has the same table.

/** Operators and special methods, by Python's names without their underscores. */
export const METHODS: ReadonlyMap<string, string> = new Map([
  ["add", "add"],
  ["sub", "subtract"],
  ["mul", "multiply"],
  ["truediv", "divide"],
  ["neg", "negate"],
  ["eq", "equals"],
  ["ne", "equals"],
  ["gt", "compareTo"],
  ["ge", "compareTo"],
  ["lt", "compareTo"],
  ["le", "compareTo"],
  ["str", "toString"],
  ["float", "toNumber"],
  ["init", "constructor"],
]);

/** `do_job` is `doJob`, and `__eq__` is `equals`. */
export function inTypeScript(name: string): string {
  const special = /^__([a-z]+)__$/.exec(name)?.[1];
  if (special) return METHODS.get(special) ?? name;
  return name.replace(/(?<=[\p{Ll}\d])_(\p{Ll})/gu, (_, letter) => letter.toUpperCase());
}

/** `doJob` is `do_job`. */
export const inSnakeCase = (name: string): string =>
  name.replace(/(?<=[\p{Ll}\d])\p{Lu}/gu, (letter) => `_${letter.toLowerCase()}`);

/** A method's name in Python. `add` is `__add__`, unless the Python starter has an `add`. */
export function inPython(method: string, pythonStarter = ""): string {
  const special = [...METHODS.keys()].find((name) => METHODS.get(name) === method);
  const plain = inSnakeCase(method);
  return special && !pythonStarter.includes(`def ${plain}(`) ? `__${special}__` : plain;
}

/** The functions and fields that the Python starter annotates as tuples, by TypeScript's names. */
export function tuplesIn(pythonStarter = ""): Set<string> {
  const found = pythonStarter.matchAll(/def (\w+)\([^)]*\)\s*->\s*"?tuple|(\w+):\s*"?tuple/g);
  return new Set([...found].map(([, method, field]) => inTypeScript(method ?? field ?? "")));
}
