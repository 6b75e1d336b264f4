import { seededRandom } from "@lab/random";
import { Chess } from "chess.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Game,
  parseGames,
  randomGame,
  replay,
  START_FEN,
  writeGameFile,
  writePgn,
} from "../index.ts";

const verdict = (text, options) => [...replay(text, options)][0];
const from = (fen, moves) => `[FEN "${fen}"]\n${moves}`;
const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";

test("the game file has the winner, then a numbered pair a line", () => {
  const [game] = parseGames("f3 e5 g4 Qh4");
  expect(writeGameFile(game)).toBe("чёрные\n1. f3 e5\n2. g4 Qh4#\n");
  expect(writeGameFile(game, { letters: "ru", long: true })).toBe(
    "чёрные\n1. f2-f3 e7-e5\n2. g2-g4 Фd8-h4#\n",
  );
});

test("writing then reading gives the same games, in every notation", () => {
  const fens = fc.constantFrom(START_FEN, "r3k2r/1P6/8/8/3pP3/8/6p1/R3K2R b KQkq e3 0 12");
  fc.assert(
    fc.property(
      fc.nat(),
      fens,
      fc.constantFrom("full", "simple"),
      fc.constantFrom("ru", "en"),
      fc.boolean(),
      (seed, fen, rules, letters, long) => {
        const random = seededRandom(seed);
        const games = [1, 2].map(() => randomGame({ fen, rules, random }));
        const facts = (list) => list.map(({ start, moves, ending }) => ({ start, moves, ending }));
        const file = games.map((game) => writeGameFile(game, { letters, long })).join("");
        expect(facts(parseGames(file, { rules }))).toEqual(facts(games));
        expect(facts(parseGames(games.map(writePgn).join("\n")))).toEqual(facts(games));
      },
    ),
    { numRuns: 40 },
  );
});

test("chess.js reads our PGN, and we read its", () => {
  const game = randomGame({ random: seededRandom(5) });
  const oracle = new Chess();
  oracle.loadPgn(writePgn(game));
  expect(oracle.history()).toEqual(game.moves);
  expect(parseGames(oracle.pgn())[0].moves).toEqual(game.moves);
});

test("tags and a resignation survive writing and reading", () => {
  const game = new Game();
  game.play("e4");
  game.tags.set("White", 'A — "B" \\').set("Result", "1-0");
  const [read] = parseGames(writePgn(game));
  expect([read.tags.get("White"), writePgn(read)]).toEqual(['A — "B" \\', writePgn(game)]);
});

const promotion = (move) => move.promotion?.letter.en ?? "";
const CYRILLIC = { a: "а", c: "с", e: "е", x: "х", B: "В", O: "О" };

test.each([
  ["e2e4", (move) => String(move)],
  ["E2E4", (move) => String(move).toUpperCase()],
  ["e2 e4", (move) => `${move.from} ${move.to}${promotion(move)}`],
  ["e2 -> e4", (move) => `${move.from} -> ${move.to}${promotion(move)}`],
  [
    "e2 — e4 = Q",
    (move) => `${move.from} — ${move.to}${move.promotion ? ` = ${promotion(move)}` : ""}`,
  ],
  [
    "Pe2:e4(Q)",
    (move) =>
      `${move.piece.letter.en}${move.from}${move.captured ? ":" : "-"}${move.to}${move.promotion ? `(${promotion(move)})` : ""}`,
  ],
  [
    "ng1 x f3",
    (move) =>
      `${move.piece.letter.en.toLowerCase()}${move.from} ${move.captured ? "x" : "→"} ${move.to}${promotion(move)}`,
  ],
  [
    "♘ g1 f3",
    (move) => `${move.piece.figurine} ${move.from} ${move.to}${move.promotion?.figurine ?? ""}`,
  ],
  [
    "Кр e1-e2",
    (move) => `${move.piece.letter.ru} ${move.from}-${move.to}${move.promotion?.letter.ru ?? ""}`,
  ],
  [
    "K for a knight",
    (move) => `${move.piece.letter.en.replace("N", "K")}${move.from}-${move.to}${promotion(move)}`,
  ],
  ["no marks", (_, san) => san.replace(/[x+#=]/g, "")],
  ["surplus marks", (_, san) => `${san}+!?`],
  ["Cyrillic squares", (_, san) => san.replace(/[acexBO]/g, (letter) => CYRILLIC[letter])],
])("a game written like %s is read", (_, spell) => {
  for (const seed of [1, 2, 3]) {
    const game = randomGame({ random: seededRandom(seed) });
    const moves = game.board.history.map((move, index) => spell(move, game.moves[index]));
    for (const gap of ["\n", " ", ", "])
      expect(parseGames(moves.join(gap))[0].moves).toEqual(game.moves);
  }
});

test.each([
  "\ufeff ЧЕ\u0308РНЫЕ \r\n\r\n1.\u00a0f3\te5\r2.g4 Qh4",
  "Победили чёрные!\n1) f3 e5\n2) g4 Фh4х",
  "Winner: Black\n1: F3\n2: E5\n3: G4\n4: QH4 checkmate",
  "black\n1. f2-f3; e7-e5;\n2. g2-g4; qd8-h4 (мат)",
  "Белые: f3\nЧёрные: e5\nБелые: g4\nЧёрные: Фh4\nчёрные",
  "чёрные\n1. f2-f3 - e7-e5\n2. g2-g4 - d8-h4",
  "0-1\n1. f3 1... e5 2. g4 2… Qh4#",
  '[Event "x"]\n\n[result "0-1"]\n\n% note\n1. f3 $2 {a (\n\nwhite\n} e5 (1... d5 {)} (1... a5) 2. e4) ; g3\n\n2. g4?? Qh4# 0–1',
])("%j is the fool's mate", (text) => {
  expect([...replay(text)]).toMatchObject([
    { valid: true, winner: "black", claim: { winner: "black" } },
  ]);
});

test("the rest of a game settles whether K is a knight and b a bishop", () => {
  expect(verdict("e4 e5 Фh5 Kc6").game.moves.at(-1)).toBe("Nc6");
  expect(verdict("e4 e5 Nf3 Nc6 Кe2").fault).toBeUndefined();
  expect(verdict("e4 e5 nf3 nc6 bb5 a6 bxc6").game.moves.at(-1)).toBe("Bxc6");
  expect(verdict("e4 e5 Nf3 Nc6 Bb5 a6 bxc6").fault.move).toBe("bxc6");
  expect(verdict("Kf3").valid).toBe(false);
});

test.each([
  ["e4 e5 Ke3", "a king does not move from e1 to e3"],
  ["Ra3", "the way from a1 to a3 is blocked"],
  ["e4 e5 e5", "the way from e4 to e5 is blocked"],
  ["Nd2", "d2 is taken by a piece of the same side"],
  ["exd3", "the pawn has nothing to capture on d3"],
  ["e4 a6 e5 d5 a3 h6 exd6", "the pawn has nothing to capture on d6"],
  ["e3-e4", "there is no piece on e3"],
  ["e2 e4\ne6 e5", "there is no piece on e6"],
  ["e7-e5", "it is White's turn, and the piece on e7 is not theirs"],
  ["Bg1-f3", "the piece on g1 is a knight, not a bishop"],
  ["e4 f5 Qh5 a6", "it leaves the king in check"],
  ["e4 e5 Qh5 f6", "the pawn on f7 is pinned to its king"],
  ["e4 f6 Qg4 Kf7 a3 Kg6", "the king would be in check on g6"],
  ["d3 a6 Nf3 a5 Nd2", "it is ambiguous: the piece may come from b1 or f3"],
  ["f3 e5 g4 Qh4 a3", "the game is already over"],
  ["e4=Q", "only a pawn on the last rank is promoted"],
  ["O-O", "a piece stands between the king and the rook"],
  [
    from("k7/4P3/8/8/8/8/8/K7 w - -", "e8"),
    "the pawn must become a queen, rook, bishop or knight, as in e8=Q",
  ],
  [
    from("k7/4P3/8/8/8/8/8/K7 w - -", "e8=K"),
    "the pawn must become a queen, rook, bishop or knight, as in e8=Q",
  ],
  [
    from("k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1"),
    "the king would cross or land on an attacked square",
  ],
  [from("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O"), "a king in check cannot castle"],
  [
    from("r3k3/8/8/8/8/8/8/1K6 w q -", "O-O-O"),
    "there is no right to castle that way: the king or the rook has left its place",
  ],
])("%j fails because %s", (text, reason) => {
  expect(verdict(text).fault.reason).toEqual({ en: reason, ru: expect.stringMatching(/[а-я]{4}/) });
});

test("the first illegal move comes with its line, its squares and the position before it", () => {
  const [first, second] = replay("белые\n1. e4 e5\n\n2. Ke3 Ke1\nчёрные\nf3 e5 g4 Qh4");
  expect(first.fault).toMatchObject({
    kind: "illegal-move",
    line: 4,
    move: "Ke3",
    squares: ["e1", "e3"],
  });
  expect([first.game.moves, second.valid]).toEqual([["e4", "e5"], true]);
});

test.each([
  ["белые\nf3 e5 g4 Qh4", "wrong-winner"],
  ["ничья\nf3 e5 g4 Qh4", "wrong-winner"],
  ["f3 e5 g4 Qh4 1-0", "wrong-winner"],
  ['[Result "0-1"]\ne4 1-0', "wrong-winner"],
  [`${SHUFFLE.repeat(4)} 1-0`, "wrong-winner"],
  [from("7k/8/8/8/8/8/r7/K7 w - -", "Kxa2 Kh7 1-0"), "wrong-winner"],
  ["белые\ne4 e5", "unfinished"],
  ["ничья\ne4 e5", "unfinished"],
  ["белые", "unfinished"],
])("%j is at fault as %s", (text, kind) => {
  expect(verdict(text)).toMatchObject({ valid: false, fault: { kind } });
});

test.each([
  ["1. e4 e5 1-0", "white"],
  ['[Result "1/2-1/2"]\n1. e4 ½-½', null],
  ["1. e4 *", null],
  ["1. f3 e5 2. g4 Qh4# *", "black"],
  [`ничья\n${SHUFFLE.repeat(2)}`, null],
  [`ничья\n${SHUFFLE.repeat(4)} e4`, null],
  [`чёрные\n${SHUFFLE.repeat(50)} f3 e5 g4 Qh4`, "black"],
  [`${SHUFFLE.repeat(5)} 0-1`, "black"],
])("%j is valid, and its winner is %s", (text, winner) => {
  expect(verdict(text)).toMatchObject({ valid: true, winner });
});

test.each([
  ["", /^line 1: found no game/],
  ["*", /found no game/],
  ["1-0\n0-1", /^line 2: found no game/],
  ["Dear diary", /^line 1: found "Dear", expected a move/],
  ["белые\n1. e4 e9", /^line 2: found "e9"/],
  ["e4\n{ never", /^line 2: this "\{" is never closed/],
  ['e4 (d4\n[Event "next"]', /^line 1: this "\(" is never closed/],
  ["e4 e5)", /found "\)"/],
  ["[Event oops]", /expected a tag/],
  ['\n[FEN "8/8 w - -"]', /^line 2: FEN: /],
  [`e4 ${"(".repeat(101)}`, /limit of 100/],
])("%j is refused as no game", (text, message) => {
  expect(() => [...replay(text)]).toThrow(message);
});

test.each([
  ["1. a3 -- 2. b3 *", "illegal-move", /move 1\.\.\. -- is illegal: it is a null move/],
  ["1. e4 e5 2. Z0 Nf6 *", "illegal-move", /move 2\. Z0 is illegal: it is a null move/],
  ['[Variant "Crazyhouse"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4 1-0', "variant", /"Crazyhouse"/],
  [
    '[Variant "Chess960"]\n[FEN "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1"]\n1. O-O *',
    "variant",
    /"Chess960"/,
  ],
])("%j is at fault, and the games around it are not", (game, kind, message) => {
  const verdicts = [...replay(`[Event "a"]\n1. d4 *\n[Event "b"]\n${game}\n[Event "c"]\n1. e4 *`)];
  expect(verdicts.map(({ valid }) => valid)).toEqual([true, false, true]);
  expect(verdicts[1].fault).toMatchObject({
    kind,
    message: { en: expect.stringMatching(message) },
  });
});

test("any mix of a file's parts gets a verdict or an error with its line", () => {
  const part = fc.constantFrom(
    ...'e4 e5 e2 Nf3 K b8 O-O 0-0-0 -- 1. 1-0 * ( ) { } ; - > x = Q белые [ ] "'.split(" "),
    " ",
    " ",
    "\n",
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      try {
        expect([...replay(parts.join(""))].length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toMatchObject({ name: "InputError", line: expect.any(Number) });
      }
    }),
    { numRuns: 2000 },
  );
});
