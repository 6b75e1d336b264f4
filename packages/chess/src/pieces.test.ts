import { seededRandom } from "@lab/random";
import { expect, test } from "vitest";
import { Bishop, Board, King, Knight, Pawn, Queen, Rook, randomGame, SQUARES } from "./index.ts";

test.each([
  [King, 8, 3],
  [Queen, 27, 21],
  [Rook, 14, 14],
  [Bishop, 13, 7],
  [Knight, 8, 2],
])("%o attacks %i squares from the centre and %i from a corner", (Class, centre, corner) => {
  const piece = new Class("white");
  expect([piece.attacks("d4").length, piece.attacks("a1").length]).toEqual([centre, corner]);
});

test("a slider stops at the first piece, and a knight leaps over it", () => {
  const isOccupied = (square) => ["a3", "b1", "b2", "a2"].includes(square);
  expect(new Rook("black").attacks("a1", isOccupied).sort()).toEqual(["a2", "b1"]);
  expect(new Knight("black").advances("a1", isOccupied).sort()).toEqual(["b3", "c2"]);
});

test("a pawn captures aslant, and advances two squares only from home", () => {
  expect(new Pawn("white").attacks("a2")).toEqual(["b3"]);
  expect(new Pawn("black").advances("e7")).toEqual(["e6", "e5"]);
  expect(new Pawn("black").advances("e6")).toEqual(["e5"]);
  expect(new Pawn("white").advances("e2", (square) => square === "e3")).toEqual([]);
});

test("a colour or a square that does not exist is refused by name", () => {
  expect(() => new King("red")).toThrow(/^color must be white or black/);
  expect(() => new King("white").attacks("i9")).toThrow(/^square must be/);
});

test("where check means nothing, the generator offers just what the piece classes do", () => {
  const random = seededRandom(3);
  for (let round = 0; round < 10; round++) {
    const board = new Board({ rules: "simple" });
    for (const played of randomGame({ rules: "simple", random }).moves) {
      const isOccupied = (square) => board.pieceAt(square) !== undefined;
      const isEnemy = (square) => isOccupied(square) && board.pieceAt(square).color !== board.turn;
      const expected = SQUARES.filter((from) => board.pieceAt(from)?.color === board.turn).flatMap(
        (from) => {
          const piece = board.pieceAt(from);
          return [
            ...piece.advances(from, isOccupied),
            ...piece.attacks(from, isOccupied).filter(isEnemy),
          ].map((to) => from + to);
        },
      );
      const plain = board.moves().filter((move) => !move.isCastling && !move.isEnPassant);
      expect(new Set(plain.map(({ from, to }) => from + to))).toEqual(new Set(expected));
      expect(board.perft(1)).toBe(board.moves().length);
      board.play(played);
    }
  }
});
