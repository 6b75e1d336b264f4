const BATCH = 8192;

/**
 * `text.replace`, for a global `pattern` that never matches nothing. The built-in keeps every match
 * in memory at once, and tens of millions of them end the process.
 */
export function replaceEach(text: string, pattern: RegExp, by: (found: string) => string): string {
  if (text.length <= BATCH) return text.replace(pattern, by);
  const batches: string[] = [];
  let parts: string[] = [];
  let end = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    parts.push(text.slice(end, index), by(found));
    end = index + found.length;
    if (parts.length < BATCH) continue;
    batches.push(parts.join(""));
    parts = [];
  }
  return [...batches, ...parts, text.slice(end)].join("");
}
