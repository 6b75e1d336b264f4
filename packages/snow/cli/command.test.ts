import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { play, record } from "@lab/cli-kit/testing/play.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { seededRandom } from "@lab/random";
import { carefulBot, hastyBot, SnowGame } from "@lab/snow";
import { expect, test } from "vitest";

const glances = seededRandom(0);

/** Walks out from under the roof, and stays there. */
function loiter({ field, player }) {
  const toOpenSky = field.stepsTo(field.cells().filter((cell) => !field.isSheltered(cell)));
  return field.isSheltered(player.cell) ? field.bestWay(player.cell, toOpenSky) : undefined;
}

test.each([
  ["easy", "won", hastyBot, /Light snow.*You win! Masha gets \d flower/s],
  ["normal", "won", (game) => carefulBot(game, glances), /Snowfall.*You win/s],
  ["hard", "lost", loiter, /Bouquet( ·){7}.*Blizzard.*every flower froze/s],
])("%s snow is %s with the arrow keys", (level, status, bot, ending) => {
  const start = (game) => (game.status === "ready" ? "down" : bot(game));
  const { game, steps } = record((random) => new SnowGame(random, level), 1, start, 200);
  const result = play(["snow", "--difficulty", level, "--seed", "1", "--json"], steps);
  expect(result.status).toBe(0);
  expect(result.screen).toMatch(ending);
  expect(JSON.parse(result.after)).toMatchObject({ status, score: game.score });
});

test("an unknown difficulty gets the list", () => {
  expect(lab(["run", "snow", "--difficulty", "brutal"])).toMatchObject(
    refusal(/^--difficulty: .*easy, normal, hard/),
  );
});

test("it takes what its snapshot says", () => expectUsage(["run", "snow"]));
