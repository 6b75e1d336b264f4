import { deepStrictEqual } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Board, RandomPlayer, randomGame, START_FEN } from "@lab/chess";
import { seededRandom } from "@lab/random";
import { Chess } from "chessops";
import { perft } from "chessops/debug";
import { parseFen } from "chessops/fen";
import { chessopsGame } from "../chessops-game.ts";
import { LAB } from "../lab.ts";
import { besidePeer, figure, report } from "../report.ts";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const GAMES = 1000;

/**
 * An object of each class in play. Were none alive, the forced collection before a round would throw
 * away the code compiled for it, and the round would time the compiler.
 */
export const alive = [
  new RandomPlayer(),
  randomGame(),
  new Board().moves(),
  Chess.default(),
  seededRandom(1),
];

for (const [name, fen, depth] of [
  ["the start position", START_FEN, 5],
  ["Kiwipete", KIWIPETE, 4],
] as const) {
  const [board, position] = [new Board({ fen }), Chess.fromSetup(parseFen(fen).unwrap()).unwrap()];
  await besidePeer(`perft ${depth} of ${name}, beside chessops`, {
    ours: () => board.perft(depth),
    peer: () => perft(position, depth),
    atLeast: 15,
  });
}

const [ourRandom, peerRandom] = [seededRandom(1), seededRandom(1)];
for (let index = 0; index < GAMES; index++) {
  const { moves } = randomGame({ random: ourRandom });
  deepStrictEqual(moves, chessopsGame(peerRandom), `game ${index + 1} differs`);
}

/** The length of each game. They have just been compared move for move, so only this is kept. */
function lengths(play: (random: () => number) => readonly string[]): number[] {
  const random = seededRandom(1);
  return Array.from({ length: GAMES }, () => play(random).length);
}

await besidePeer(`${GAMES} random games with SAN, beside chessops`, {
  ours: () => lengths((random) => randomGame({ random }).moves),
  peer: () => lengths(chessopsGame),
  atLeast: 10,
});

/** Runs `lab` to write games to a file, and returns its peak memory and the file's size, in MB. */
function writeGames(count: number): { peak: number; written: number } {
  const folder = mkdtempSync(join(tmpdir(), "lab-bench-"));
  try {
    const file = join(folder, "games.txt");
    const probe =
      'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
    const args = [
      // V8 widens its heap as any program runs on. In a fixed one, what grows is ours, or crashes.
      "--min-semi-space-size=16",
      "--max-semi-space-size=16",
      "--max-old-space-size=32",
      "--import",
      probe,
      LAB,
      "run",
      "chess",
      "--seed",
      "1",
      "--games",
      `${count}`,
      "--out",
      file,
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    if (status !== 0) throw new Error(stderr);
    return {
      peak: Number(stdout.trim().split("\n").at(-1)) / 1024,
      written: statSync(file).size / 2 ** 20,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [few, many] = [writeGames(10_000), writeGames(100_000)];
report(
  "peak memory for 100,000 games to a file, beside 10,000",
  many.peak / few.peak,
  { atMost: 1.25 },
  `${figure(many.peak)} MB beside ${figure(few.peak)} MB, for a file of ${figure(many.written)} MB`,
);
