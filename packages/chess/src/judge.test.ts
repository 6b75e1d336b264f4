import { seededRandom } from "@lab/random";
import { expect, test } from "vitest";
import { Board } from "./board.ts";
import { judge } from "./judge.ts";
import type { Move } from "./move.ts";
import { writeGameFile } from "./notation/write-game.ts";
import { randomGame } from "./random-game.ts";

const game = (heading: string, moves: string) => [heading, ...moves.split(" ")].join("\n");
const judged = (...games: string[]) =>
  judge({ files: Object.fromEntries(games.map((text, n) => [`${n}/game.txt`, text])), output: "" });
const refusal = (status: string, words: string) => ({
  status,
  message: { en: expect.stringContaining(words) },
});

const PASSED = { status: "passed" };
const MATE = "f2-f3 e7-e5 g2-g4 d8-h4";
const CAPTURE = `${MATE} a2-a3 h4-e1`;
/** White's pawn reaches a8, and Black is to move. */
const PROMOTION = "a2-a4 h7-h6 a4-a5 h6-h5 a5-a6 h5-h4 a6-b7 h4-h3 b7-a8";
/** Sam Loyd's stalemate in ten moves. */
const STALEMATE = "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7 Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6";
const shuffles = (times: number) => Array(times).fill("Nf3 Nf6 Ng1 Ng8").join(" ");

test.each(["full", "simple"] as const)("a right game passes under the %s rules", (rules) => {
  for (let seed = 0; seed < 4; seed++) {
    const played = randomGame({ rules, untilWin: true, random: seededRandom(seed) });
    expect(judged(writeGameFile(played, { letters: seed % 2 ? "ru" : "en" }))).toEqual(PASSED);
  }
});

test.each([
  ["a mate", game("чёрные", MATE)],
  ["a king's capture", game("Победили ЧЕРНЫЕ за 3 хода!", CAPTURE)],
  ["a stalemate", game("пат", STALEMATE)],
  ["a last line of words", `${game("Black", MATE)}\nВсего ходов: 4`],
  ["moves in words", game("чёрные", MATE).replace(/(..)-(..)/g, "фигура с $1 на $2")],
  ["either of two knights", game("белые", "Nf3 a6 d3 a5 Nd2 f6 e3 g5 Qh5")],
  ["K for a knight", game("чёрные", "Kc3 e5 f3 a6 g4 Qh4")],
  [
    "an unmarked queen",
    game("белые", `${PROMOTION} a7-a6 a8-b8 a6-a5 b8-c8 a5-a4 c8-d8 a4-a3 d8-e8`),
  ],
  ["an unmarked knight", game("белые", `${PROMOTION} a7-a6 a8-c7 a6-a5 c7-e8`)],
  [
    "a pawn that does not become a queen, and so pins nothing",
    game("чёрные", "a4 e5 a5 h6 a6 h5 axb7 a6 bxc8 a5 f3 a4 g4 Qh4"),
  ],
])("a right game passes with %s", (_, text) => {
  expect(judged(text)).toEqual(PASSED);
});

test("a game is found among other files, or in the output if there are none", () => {
  const files = { "log.txt": "moved to e5", партия: game("чёрные", MATE), "z.txt": "done" };
  expect(judge({ files, output: "hello" })).toEqual(PASSED);
  expect(judge({ files: {}, output: game("чёрные", MATE) })).toEqual(PASSED);
});

test("a wrong game shows its first illegal move on a board", () => {
  expect(judged(game("белые", "e2-e4 e7-e5 a1-a3 a8-a1"))).toMatchObject({
    ...refusal("failed", "Move 2. a1-a3 (line 4 of the game) is illegal: the way from a1 to a3"),
    picture: expect.stringContaining("1 [R] N  B  Q  K  B  N  R"),
  });
});

test.each([
  ["the loser named", game("белые", CAPTURE), "the moves give a win for Black"],
  ["a mate called a draw", game("ничья", MATE), "the moves give a win for Black (checkmate)"],
  ["a stalemate called a win", game("белые", STALEMATE), "the moves give a draw (stalemate)"],
  ["a check called mate", game("белые", "e4 f6 Qh5"), "g7-g6 can still be played"],
  ["the capture left out", game("чёрные", `${MATE} a2-a3`), "capture, h4-e1, is not written"],
  ["play after the capture", game("чёрные", `${CAPTURE} a3-a4`), "the game is over"],
  ["a check ignored, and no capture", game("белые", "e4 f6 Qh5 a6 Qh4"), "king in check"],
  ["the winner last", `${MATE.replaceAll(" ", "\n")}\nчёрные`, "does not name the winner"],
  ["one line of moves", `чёрные\n${MATE}`, "on one line"],
  ["no moves", "белые\n", "no moves"],
])("a game fails with %s", (_, text, words) => {
  expect(judged(game("чёрные", CAPTURE), text)).toMatchObject(refusal("failed", words));
});

test("games that are cut short are allowed beside one that is played out, and only then", () => {
  const draw = game("ничья", shuffles(1));
  expect(judged(draw, game("чёрные", MATE))).toEqual(PASSED);
  expect(judged(draw)).toMatchObject(refusal("unchecked", "no game (of 1) is played out"));
  expect(judged(...Array(100).fill(draw))).toMatchObject(refusal("failed", "played out"));
});

test("a game that is cut short must heed check if the program's other games end in mate", () => {
  const careless = game("ничья", "e4 f6 Qh5 a6");
  expect(judged(careless, game("чёрные", CAPTURE))).toEqual(PASSED);
  expect(judged(careless, game("чёрные", MATE))).toMatchObject(refusal("failed", "full rules"));
});

test("a game that is cut short may name a winner only at a long limit that no other game passes", () => {
  const [mate, long] = [game("чёрные", MATE), game("белые", shuffles(50))];
  expect(judged(mate, long)).toEqual(PASSED);
  expect(judged(mate, game("белые", shuffles(10))).status).toBe("failed");
  expect(judged(mate, long, game("ничья", shuffles(60))).status).toBe("failed");
});

test.each([
  ["coordinates", "белые\n(6, 4) -> (4, 4)", "(6, 4) -> (4, 4)"],
  ["a winner", game("Игрок 2", MATE), "who won"],
])("what cannot be read is unchecked: %s", (_, text, words) => {
  expect(judged(text)).toMatchObject(refusal("unchecked", words));
});

/** Twenty games under the simple rules, by players who choose evenly among the moves that they know. */
function gamesOf(knows: (move: Move) => boolean): string[] {
  const random = seededRandom(1);
  return Array.from({ length: 20 }, () => {
    const [board, lines] = [new Board({ rules: "simple" }), ["ничья"]];
    for (;;) {
      const moves = board.moves().filter(knows);
      const move = moves[Math.floor(random() * moves.length)];
      if (!move) return lines.join("\n");
      if (move.captured?.name.en === "king") lines[0] = board.turn;
      lines.push(board.play(move));
    }
  });
}

const is = ({ piece }: Move, name: string) => piece.name.en === name;
const climb = ({ from, to }: Move) => Number(to[1]) - Number(from[1]);

test.each<[string, (move: Move) => boolean]>([
  ["a pawn captures", (move) => is(move, "pawn") && move.captured !== undefined],
  ["a knight goes in the direction ↓↓", (move) => is(move, "knight") && climb(move) === -2],
  ["a bishop goes beyond", (move) => is(move, "bishop") && Math.abs(climb(move)) > 1],
  ["a piece goes to the h-file", (move) => !is(move, "pawn") && move.to[0] === "h"],
  ["pawn goes one square", (move) => is(move, "pawn") && !move.captured && climb(move) === 1],
  ["Black's king moves", (move) => is(move, "king") && move.piece.color === "black"],
])("games fail if none has a move in which %s", (words, isLeftOut) => {
  expect(judged(...gamesOf((move) => !isLeftOut(move)))).toMatchObject(refusal("failed", words));
});

test("games need no castling, en passant or promotion, and no double step but for a note", () => {
  const isPlain = (move: Move) => !move.isCastling && !move.isEnPassant && !move.promotion;
  expect(judged(...gamesOf(isPlain))).toEqual(PASSED);
  expect(judged(...gamesOf((move) => !is(move, "pawn") || Math.abs(climb(move)) < 2))).toEqual({
    ...PASSED,
    note: { ru: expect.any(String), en: expect.stringContaining("two squares") },
  });
});
