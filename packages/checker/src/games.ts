// A lesson may have a second set of checks, for a pygame game that is written in its own way.
import { type Program, textOf } from "@lab/runtime";
import type { Limits } from "./limits.ts";
import { plain } from "./reading/identify.ts";
import { codeOf, outlineOf } from "./reading/outline.ts";
import type { Suite } from "./suite.ts";

/** The first check makes all the plays, and the others read what it found. */
export const GAME_LIMITS: Partial<Limits> = { blockSeconds: 20, totalSeconds: 40 };

const IMPORTS_PYGAME = /(?:^|[;:])[ \t]*(?:from +pygame\b|import +(?:[\w., ]*, *)?pygame\b)/m;

/** The public methods of each class. */
function methodsIn(source: string): string[][] {
  const all = outlineOf({ runtime: "python", source }).map(({ methods }) => methods);
  return all.map((methods) => methods.filter((name) => !name.startsWith("_")).map(plain));
}

/**
 * Whether it has the starter's largest class whole, or all of its methods but one, or several of
 * them and no other. Any game may have a `move` or a `step`.
 */
function follows(starter: string, source: string): boolean {
  const classes = methodsIn(starter).sort((a, b) => b.length - a.length);
  const [asked, written] = [classes.flat(), new Set(methodsIn(source).flat())];
  const shared = asked.filter((name) => written.has(name)).length;
  const hasLargest = classes[0]?.every((name) => written.has(name));
  return shared > 1 && (hasLargest || shared >= asked.length - 1 || shared === written.size);
}

/** The suite's checks of a game, if this program is to be played and not called. */
export function gameSuiteFor(program: Program, { game, starter = "" }: Suite): Suite | undefined {
  if (!game) return undefined;
  const modules = Object.keys(program.files ?? {}).filter((path) => /\.pyw?$/.test(path));
  const source = [program.source, ...modules.map((path) => textOf(program, path))].join("\n");
  const isGame = IMPORTS_PYGAME.test(codeOf({ runtime: "python", source }));
  return isGame && !follows(starter, source) ? game : undefined;
}
