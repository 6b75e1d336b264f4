import { fold } from "@lab/text";
import type { Color } from "../pieces.ts";

const MAX_LENGTH = 60;

const WINNERS: readonly (readonly [RegExp, Color | null])[] = [
  [/^(?:бел(?:ые|ых|ый)|white)$/, "white"],
  [/^(?:черн(?:ые|ых|ый)|black)$/, "black"],
  [/^(?:ничья|draw)$/, null],
];

/** Words that people put around the winner's name, and that change nothing. */
const FILLER =
  /^(?:побед[а-я]*|выиграли?|результат|итог|[мп]ат(?:ом)?|winner|wins?|won|result|is|the|by|a|(?:check|stale)?mate)$/;

/** The winner that a line names: `белые`, `Победили чёрные!`, `Draw`. Null is a draw. */
export function winnerIn(line: string): Color | null | undefined {
  if (line.length > MAX_LENGTH || /\d/.test(line)) return undefined;
  const words = (fold(line).match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  const [word = ""] = words;
  return words.length === 1 ? WINNERS.find(([name]) => name.test(word))?.[1] : undefined;
}
