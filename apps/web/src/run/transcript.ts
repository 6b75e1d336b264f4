/** Only the end of the output is kept: more would slow the page, and fill its memory. */
export const MAX_CHARACTERS = 100_000;
export const MAX_LINES = 5_000;

/** A stretch that the program printed, or a line that the learner typed. */
export interface Piece {
  readonly text: string;
  readonly isTyped: boolean;
}

/** What a terminal would show of a run. */
export interface Transcript {
  readonly pieces: readonly Piece[];
  /** How many characters have gone from its start. */
  readonly dropped: number;
}

export const BLANK: Transcript = { pieces: [], dropped: 0 };

/** Where the part of a text begins that is within both limits. */
function startOfTail(text: string): number {
  const floor = Math.max(0, text.length - MAX_CHARACTERS);
  let at = text.length - 1;
  for (let lines = 0; lines < MAX_LINES && at >= floor; lines++) {
    at = at > 0 ? text.lastIndexOf("\n", at - 1) : -1;
  }
  return Math.max(floor, at + 1);
}

/** The transcript with more at its end, and cut to the limits. */
export function extended({ pieces, dropped }: Transcript, more: readonly Piece[]): Transcript {
  const joined: Piece[] = [];
  for (const piece of [...pieces, ...more]) {
    const before = joined.at(-1)?.isTyped === piece.isTyped ? joined.pop() : undefined;
    joined.push({ ...piece, text: (before?.text ?? "") + piece.text });
  }
  const cut = startOfTail(joined.map(({ text }) => text).join(""));
  let left = cut;
  const kept = joined.flatMap((piece) => {
    const text = piece.text.slice(Math.max(0, left));
    left -= piece.text.length;
    return text ? [{ ...piece, text }] : [];
  });
  return { pieces: kept, dropped: dropped + cut };
}
