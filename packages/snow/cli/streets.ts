import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { INK, type Picture } from "@lab/cli-kit/terminal/game/picture.ts";
import { Bouquet, type Point, type SnowGame } from "@lab/snow";
import type { Language } from "@lab/text";

/** A cell is three pixels across, with a fourth between cells for a wall. */
const SCALE = 4;
const ORIGIN = { x: 3, y: 3 };

/** Dim corners make the player look round. With no colour they would make him a square. */
const PLAYER = colors.isColorSupported ? ["+#+", "###", "+#+"] : [" # ", "###", " # "];
const HOUSE = ["  ^  ", " ^^^ ", "^^^^^", " #o# ", " #o# ", "     ", "     "];

/** How long the player looks chilled after a catch, and the house blinks after it has moved. */
const CHILL_SECONDS = 0.3;
const BLINK_SECONDS = 1.5;

function pixel({ x, y }: Point): Point {
  return { x: ORIGIN.x + Math.round(x * SCALE), y: ORIGIN.y + Math.round(y * SCALE) };
}

function drawScoreboard(game: SnowGame, picture: Picture, language: Language): void {
  const { bouquet, snowfall } = game;
  const [flowers, flakes, squall, unit] = {
    ru: ["Букет", "Снежинки", "Шквал!", "с"] as const,
    en: ["Bouquet", "Flakes", "Squall!", "s"] as const,
  }[language];
  picture.write(
    0,
    "left",
    [flowers, INK.grey],
    [" ✿".repeat(bouquet.flowers), INK.violet],
    [" ·".repeat(Bouquet.FLOWERS - bouquet.flowers), INK.ice],
    [`    ${flakes}`, INK.grey],
    [" *".repeat(bouquet.frost), INK.white],
    [" ·".repeat(Bouquet.FLAKES_PER_FLOWER - bouquet.frost), INK.grey],
  );
  picture.write(
    0,
    "right",
    [snowfall.isSquall ? `${squall}   ` : "", INK.orange],
    [snowfall.weather.name[language], INK.ice],
    [`${Math.floor(game.seconds)} ${unit}`.padStart(7), INK.white],
  );
}

/** Draws the streets, the snow and the scoreboard. */
export function drawStreets(game: SnowGame, picture: Picture, language: Language): void {
  const { field } = game;
  const first = pixel({ x: -0.5, y: -0.5 });
  const last = pixel({ x: field.width - 0.5, y: field.height - 0.5 });
  for (const { x, y } of game.snowfall.flakes.map(pixel)) picture.dot(x, y, INK.white);

  picture.fill(first.x, first.y, first.x, last.y, INK.slate);
  picture.fill(last.x, first.y, last.x, last.y, INK.slate);
  picture.fill(first.x, last.y, last.x, last.y + 1, INK.ice);
  for (const wall of field.walls) {
    const [from, to] = [pixel(wall.from), pixel(wall.to)];
    picture.fill(from.x, from.y, to.x, to.y, wall.isHorizontal ? INK.brown : INK.slate);
  }

  const house = pixel(game.house);
  const isBlinking = game.sinceFreeze < BLINK_SECONDS && Math.floor(game.sinceFreeze * 5) % 2 === 1;
  picture.sprite(house.x, house.y, HOUSE, {
    "^": isBlinking ? INK.yellow : INK.red,
    "#": isBlinking ? INK.yellow : INK.peach,
    o: INK.orange,
  });

  const player = pixel(game.player.position);
  const isChilled = game.sinceCatch < CHILL_SECONDS;
  const inks = isChilled ? { "#": INK.cyan, "+": INK.blue } : { "#": INK.yellow, "+": INK.olive };
  picture.sprite(player.x, player.y, PLAYER, inks);
  drawScoreboard(game, picture, language);
}
