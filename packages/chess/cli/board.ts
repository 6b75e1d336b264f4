import { type BoardView, SQUARES, type Square } from "@lab/chess";
import { colors } from "@lab/cli-kit/terminal/colors.ts";

/** Backgrounds from the 256-colour palette: mid tones, on which black and white both show. */
const SHADES = { dark: 94, light: 137, marked: 67 };
const INKS = { white: 231, black: 16 };

/** The board in colour on a terminal, and otherwise in plain letters. */
export function drawBoard(board: BoardView, marked: readonly Square[] = []): string[] {
  if (!colors.isColorSupported) return board.toString({ marked }).split("\n");
  const paint = (square: Square, file: number, rank: number) => {
    const piece = board.pieceAt(square);
    const shade = marked.includes(square) ? "marked" : (file + rank) % 2 ? "dark" : "light";
    const ink = INKS[piece?.color ?? "black"];
    // U+FE0E keeps the black pawn from being drawn as an emoji.
    const sign = piece?.figurine.replace("♟", "♟\ufe0e") ?? " ";
    return `\x1b[48;5;${SHADES[shade]};38;5;${ink}m ${sign} `;
  };
  const ranks = [8, 7, 6, 5, 4, 3, 2, 1].map((rank) => {
    const squares = SQUARES.slice(rank * 8 - 8, rank * 8);
    return `${rank} ${squares.map((square, file) => paint(square, file, rank)).join("")}\x1b[0m`;
  });
  return [...ranks, "   a  b  c  d  e  f  g  h"];
}
