import { inspect } from "./inspect.ts";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function cellOf(value: unknown): string {
  const isWide = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function rowsOf(data: object, columns: readonly string[] | undefined): string[][] {
  if (data instanceof Map || data instanceof Set) {
    const isMap = data instanceof Map;
    const rows = [...data.entries()].map((pair, at) => [at, ...pair.slice(isMap ? 0 : 1)]);
    const head = ["(iteration index)", ...(isMap ? ["Key"] : []), "Values"];
    return [head, ...rows.map((row) => row.map(cellOf))];
  }
  const rows = Object.entries(data);
  const all = rows.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : []));
  const keys = Object.keys(Object.fromEntries((columns ?? all).map((key) => [key, key])));
  const hasValues = !columns && rows.some(([, row]) => !isObject(row));
  const cells = (row: unknown) => [
    ...keys.map((key) => (isObject(row) && key in row ? cellOf(Reflect.get(row, key)) : "")),
    ...(hasValues ? [isObject(row) ? "" : cellOf(row)] : []),
  ];
  const head = ["(index)", ...keys, ...(hasValues ? ["Values"] : [])];
  return [head, ...rows.map(([index, row]) => [index, ...cells(row)])];
}

/** What `console.table` draws. */
export function tableOf(data: object, columns: readonly string[] | undefined): string {
  const [head = [], ...rows] = rowsOf(data, columns);
  const widths = head.map((title, at) =>
    rows.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), title.length),
  );
  const line = (row: string[]) =>
    `│ ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" │ ")} │`;
  const rule = ([left, middle, right]: string) =>
    `${left}${widths.map((width) => "─".repeat(width + 2)).join(middle)}${right}`;
  return [rule("┌┬┐"), line(head), rule("├┼┤"), ...rows.map(line), rule("└┴┘")].join("\n");
}
