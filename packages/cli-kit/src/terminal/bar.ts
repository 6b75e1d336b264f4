const WIDTH = 24;

/** A bar for a share from 0 to 1. Any share above 0 shows. */
export function bar(share: number): string {
  return "█".repeat(Math.ceil(share * WIDTH));
}
