export const PROGRAM = "solution.ts";
export const CHECKS = "checks.ts";

const MAX_FRAMES = 6;

/** The frames of a QuickJS stack that are in `file`, outermost first. */
export function framesIn(file: string, stack: string): { name: string; line: number }[] {
  return [...stack.matchAll(/^\s*at (?:(.*) \()?([\w.]+):(\d+)/gm)]
    .filter((match) => match[2] === file)
    .map(([, name = "", , line]) => ({ name, line: Number(line) }))
    .reverse();
}

/** The learner's own frames, and the last of their lines. */
export function placeIn(stack: string) {
  const own = framesIn(PROGRAM, stack);
  const distinct = own.filter((frame, at) => frame.line !== own[at + 1]?.line);
  return {
    line: own.at(-1)?.line,
    frames: distinct.slice(-MAX_FRAMES),
  };
}
