/** Groups of lines, with an empty line between those that hold any. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
