// A random game of chess under the simple rules: it ends when a king is captured.

type Color = "белые" | "чёрные";
type Step = readonly [files: number, ranks: number];

/** The pieces by the names of their squares, such as "e2". */
type Board = Map<string, Piece>;

const FILES = "abcdefgh";

/** A step, and the same step turned by one, two and three right angles. */
const turns = (x: number, y: number): Step[] => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
];
const STRAIGHT = turns(1, 0);
const DIAGONAL = turns(1, 1);

/** The square one step away, unless that is off the board. */
function shifted(square: string, [files, ranks]: Step): string | undefined {
  const file = FILES[FILES.indexOf(square[0]) + files];
  const rank = Number(square[1]) + ranks;
  return file && rank >= 1 && rank <= 8 ? file + rank : undefined;
}

function pick<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

export abstract class Piece {
  abstract readonly letter: string;
  protected readonly steps: readonly Step[] = [];
  protected readonly slides: boolean = true;

  constructor(readonly color: Color) {}

  targets(board: Board, start: string): string[] {
    const targets: string[] = [];
    for (const step of this.steps) {
      for (let square = shifted(start, step); square; square = shifted(square, step)) {
        if (board.get(square)?.color !== this.color) targets.push(square);
        if (board.has(square) || !this.slides) break;
      }
    }
    return targets;
  }
}

export class King extends Piece {
  readonly letter = "K";
  protected override readonly steps = [...STRAIGHT, ...DIAGONAL];
  protected override readonly slides = false;
}

export class Queen extends Piece {
  readonly letter = "Q";
  protected override readonly steps = [...STRAIGHT, ...DIAGONAL];
}

export class Rook extends Piece {
  readonly letter = "R";
  protected override readonly steps = STRAIGHT;
}

export class Bishop extends Piece {
  readonly letter = "B";
  protected override readonly steps = DIAGONAL;
}

export class Knight extends Piece {
  readonly letter = "N";
  protected override readonly steps = [...turns(1, 2), ...turns(2, 1)];
  protected override readonly slides = false;
}

export class Pawn extends Piece {
  readonly letter = "";

  override targets(board: Board, start: string): string[] {
    const [forward, home] = this.color === "белые" ? [1, "2"] : [-1, "7"];
    const targets: string[] = [];
    for (const distance of start.endsWith(home) ? [1, 2] : [1]) {
      const square = shifted(start, [0, forward * distance]);
      if (!square || board.has(square)) break;
      targets.push(square);
    }
    for (const side of [-1, 1]) {
      const square = shifted(start, [side, forward]);
      const victim = square && board.get(square);
      if (victim && victim.color !== this.color) targets.push(square);
    }
    return targets;
  }
}

export class Game {
  readonly record: string[] = [];
  readonly #board: Board = new Map();

  constructor() {
    for (const [x, Kind] of [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook].entries()) {
      this.#board.set(`${FILES[x]}1`, new Kind("белые")).set(`${FILES[x]}2`, new Pawn("белые"));
      this.#board.set(`${FILES[x]}8`, new Kind("чёрные")).set(`${FILES[x]}7`, new Pawn("чёрные"));
    }
  }

  /** Plays to the end, and returns the result. */
  play(): string {
    for (let color: Color = "белые"; ; color = color === "белые" ? "чёрные" : "белые") {
      const choices = [...this.#board]
        .filter(([, piece]) => piece.color === color)
        .map(([start, piece]) => ({ piece, start, targets: piece.targets(this.#board, start) }))
        .filter(({ targets }) => targets.length > 0);
      if (choices.length === 0) return "ничья";
      const { piece, start, targets } = pick(choices);
      if (this.#move(piece, start, pick(targets)) instanceof King) return color;
    }
  }

  /** Makes a move, writes it down, and returns the piece that it captured. */
  #move(piece: Piece, start: string, end: string): Piece | undefined {
    const captured = this.#board.get(end);
    const promotes = piece instanceof Pawn && /[18]/.test(end);
    this.#board.delete(start);
    this.#board.set(end, promotes ? new Queen(piece.color) : piece);
    this.record.push(piece.letter + start + (captured ? "x" : "-") + end + (promotes ? "=Q" : ""));
    return captured;
  }
}

export function solve(): string {
  const game = new Game();
  return [game.play(), ...game.record].join("\n");
}
