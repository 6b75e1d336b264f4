import type { Phrase } from "@lab/text";
import { sentIn } from "./frame.ts";

/**
 * How far a game has come towards its first frame. A window is `open` from `set_mode` on, and
 * `looping` once the program has spent a second on ticks, waits and polls with nothing shown.
 */
export type WindowState = "none" | "open" | "looping" | "shown";

/** The state after any event of a run that is watched. A run starts at `none`. */
export function windowAfter(
  state: WindowState,
  event: Readonly<Record<string, unknown>>,
): WindowState {
  if (state === "shown" || sentIn(event)?.shown) return "shown";
  if (event.kind !== "window") return state;
  return event.state === "looping" ? "looping" : "open";
}

/** Problems that a loop with no frame comes to. Any other may have cut the program short of one. */
const LIMITS = ["window", "time", "memory"];

/** Why nothing is seen, if the run has proved it. `ending` is given once the run is over. */
export function explainNoFrame(
  state: WindowState,
  ending?: { readonly problem?: { readonly kind: string } | undefined },
): Phrase | undefined {
  const hadItsChance = ending && (!ending.problem || LIMITS.includes(ending.problem.kind));
  if (state !== "looping" && !(state === "open" && hadItsChance)) return undefined;
  return {
    ru: "Программа открыла окно, но не показала ни одного кадра. Нарисованное видно только после pygame.display.flip(): вызывайте его в конце каждого оборота игрового цикла.",
    en: "The program opened a window, but has shown no frame. What it draws is seen only after pygame.display.flip(): call that at the end of each turn of the game's loop.",
  };
}
