import type { Key } from "node:readline";
import type { Direction } from "@lab/arcade";

/** What a key asks for. */
export type Action = Direction | "pause" | "restart" | "quit" | "interrupt";

/** Each letter is followed by the one on the same key of a Russian keyboard. */
const KEYS: readonly (readonly [Action, ...string[]])[] = [
  ["up", "up", "w", "ц"],
  ["left", "left", "a", "ф"],
  ["down", "down", "s", "ы"],
  ["right", "right", "d", "в"],
  ["pause", "space", "p", "з"],
  ["restart", "r", "к"],
  ["quit", "q", "й"],
];

/** The meaning of a key press, with Caps Lock or without. */
export function actionOf(key: Key): Action | undefined {
  if (key.ctrl && key.name === "c") return "interrupt";
  if (key.ctrl && key.name?.length === 1) return undefined;
  const pressed = key.name ?? key.sequence?.toLowerCase() ?? "";
  return KEYS.find(([, ...names]) => names.includes(pressed))?.[0];
}
