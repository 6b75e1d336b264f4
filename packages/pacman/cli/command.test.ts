import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { play, record } from "@lab/cli-kit/testing/play.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { ClassicGame, classicBot, MazeGame, mazeBot } from "@lab/pacman";
import { expect, test } from "vitest";

const GAMES = { classic: ClassicGame, maze: MazeGame };

test.each([
  ["classic", "won", classicBot, /Eaten 40\/40.*You win/s],
  ["classic", "lost", () => "left", /Game over: the pellets piled up/],
  ["maze", "won", mazeBot, /Level 3\/3.*You win/s],
  ["maze", "lost", () => "left", /Lives 0.*Game over/s],
])("the %s mode is %s with the arrow keys", (mode, status, bot, ending) => {
  const { game, steps } = record((random) => new GAMES[mode](random), 1, bot, 50);
  const result = play(["pacman", "--mode", mode, "--seed", "1", "--json"], steps);
  expect(result.status).toBe(0);
  expect(result.screen).toMatch(ending);
  expect(JSON.parse(result.after)).toMatchObject({ status, score: game.score });
});

test("a mistyped mode gets a suggestion", () => {
  expect(lab(["run", "pacman", "--mode", "clasic"])).toMatchObject(
    refusal(/^--mode: .*\n\(Did you mean classic/),
  );
});

test("it takes what its snapshot says", () => expectUsage(["run", "pacman"]));
