import stringWidth from "string-width";

/** Lines up cells in columns. `align` has a letter a column: `l` for left, `r` for right. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = [...align].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0),
  );
  const pad = (cell: string, column: number) => {
    const gap = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return align[column] === "r" ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
