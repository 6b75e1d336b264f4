import { expect, test } from "vitest";
import { Board, Game, Pawn, Queen, START_FEN } from "./index.ts";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

test.each([
  [START_FEN, [1, 20, 400, 8902, 197281]],
  [KIWIPETE, [1, 48, 2039, 97862, 4085603]],
  ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", [1, 14, 191, 2812, 43238, 674624]],
  ["r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", [1, 6, 264, 9467, 422333]],
  ["r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1", [1, 6, 264, 9467, 422333]],
  ["rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", [1, 44, 1486, 62379, 2103487]],
  [
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    [1, 46, 2079, 89890],
  ],
  ["R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", [1, 218]],
])("perft of %s gives the published counts, and leaves the board as it was", (fen, counts) => {
  const board = new Board({ fen });
  expect(counts.map((_, depth) => board.perft(depth))).toEqual(counts);
  expect([board.fen, board.moves().length]).toEqual([fen, counts[1]]);
});

test("a pinned knight needs no telling apart, though telling it apart is read", () => {
  const board = new Board({ fen: "4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1" });
  expect(["g1e2", "Ne2", "Nge2"].map((move) => board.san(move))).toEqual(["Ne2", "Ne2", "Ne2"]);
});

test("an en passant square counts towards repetition only where the capture is legal", () => {
  const play = (game, moves) => {
    for (const move of moves.split(" ")) game.play(move);
    return game;
  };
  const game = play(new Game(), "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1");
  expect(game.claimableDraw?.reason).toBe("threefold-repetition");
  const capturable = new Game({ fen: "4k1n1/8/8/8/3p4/8/4P3/4K1N1 w - - 0 1" });
  expect(play(capturable, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1").repetitions).toBe(2);
  const pinned = new Game({ fen: "3k2n1/8/8/8/3p4/8/4P3/3RK1N1 w - - 0 1" });
  expect(play(pinned, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1").repetitions).toBe(3);
});

test("a bishop's move from a corner keeps the castling rights", () => {
  const board = new Board({ fen: "b3k2r/5p2/4p3/1p5p/6p1/2PR2P1/BP3qNP/6QK b k - 0 1" });
  expect(board.play("Bxg2+")).toBe("Bxg2+");
  expect(board.fen.split(" ")[2]).toBe("k");
});

test("there is no castling without the rook", () => {
  const board = new Board({ fen: "4k3/8/8/8/8/8/8/Q3K2N w KQ - 0 1" });
  expect(board.fen).toBe("4k3/8/8/8/8/8/8/Q3K2N w - - 0 1");
  expect(board.moves().filter((move) => move.isCastling)).toEqual([]);
});

test("0-0 is castling, but Kg1 and Kh1 are illegal", () => {
  const board = new Board({ fen: "4k3/8/8/8/8/8/8/4K2R w K - 0 1" });
  expect(["0-0", "О-О", "e1g1", "Ke1-g1"].map((move) => board.san(move))).toEqual(
    Array(4).fill("O-O"),
  );
  for (const move of ["Kg1", "Kh1", "e1h1"])
    expect(() => board.read(move)).toThrow(/king does not move/);
});

test("bxc6 is a pawn's move, even where only a bishop could go", () => {
  const board = new Board({ fen: "r4br1/pp1Npkp1/2P4p/5P2/6P1/5KnP/PP6/R1B5 b - - 0 1" });
  expect(board.read("bxc6").piece).toBeInstanceOf(Pawn);
  expect(() => new Board({ fen: "4k3/8/2p5/8/B7/8/8/4K3 w - - 0 1" }).read("bxc6")).toThrow(
    /no pawn/,
  );
});

test("a move tells what it does, and undo takes it back", () => {
  const fen = "r3k3/1P6/8/8/8/8/8/4K3 w q - 7 30";
  const board = new Board({ fen });
  const move = board.read("bxa8=Q+");
  expect(move).toMatchObject({ from: "b7", to: "a8", promotion: expect.any(Queen) });
  expect([String(move.captured), board.moves("b7").length]).toEqual(["r", 8]);
  board.play(move);
  expect(() => board.play(move)).toThrow(/illegal/);
  expect([String(board.undo()), board.undo(), board.fen]).toEqual(["b7a8q", undefined, fen]);
});

test("the diagram has White at the bottom, and brackets the marked squares", () => {
  const rows = new Board().toString({ marked: ["e1"] }).split("\n");
  expect([rows[0], rows[7]]).toEqual(["8  r  n  b  q  k  b  n  r", "1  R  N  B  Q [K] B  N  R"]);
});

test.each([
  ["", /4 to 6 fields/],
  ["8/8/8/8/8/8/8 w - - 0 1", /8 ranks/],
  ["4k4/8/8/8/8/8/8/4K3 w - - 0 1", /8 squares on rank 8/],
  ["4k3/8/8/8/8/8/8/4K2X w - - 0 1", /a piece's letter/],
  ["4k3/8/8/8/8/8/8/4K3 x - - 0 1", /side to move/],
  ["4k3/8/8/8/8/8/8/4K3 w X - 0 1", /castling/],
  ["4k3/8/8/8/8/8/8/4K3 w - e6 0 1", /en passant/],
  ["4k3/8/8/8/8/8/8/4K3 w - - -1 1", /count of moves/],
  ["8/8/8/8/8/8/8/4K3 w - - 0 1", /Black has no king/],
  ["4k3/8/8/8/8/8/8/K3K3 w - - 0 1", /more than one king/],
  ["P3k3/8/8/8/8/8/8/4K3 w - - 0 1", /first or last rank/],
  ["4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", /more than 8 pawns/],
  ["4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - - 0 1", /more than 16 pieces/],
  ["8/8/8/8/8/8/4k3/4K3 w - - 0 1", /side by side/],
  ["4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", /not to move is in check/],
  ["4k3/8/3N1N2/8/8/8/4R3/4K3 b - - 0 1", /more than two/],
])("the FEN %j is refused with its reason", (fen, reason) => {
  expect(() => new Board({ fen })).toThrow(reason);
});

test("unknown rules and a depth out of range are refused by name", () => {
  expect(() => new Board({ rules: "blitz" })).toThrow(/^rules must be/);
  for (const depth of [-1, 1.5, 21])
    expect(() => new Board().perft(depth)).toThrow(/^depth must be/);
});
