import { INK, type Picture } from "@lab/cli-kit/terminal/game/picture.ts";
import { ClassicGame, type Point } from "@lab/pacman";
import type { Language } from "@lab/text";
import { bite, drawHero, SCALE } from "./hero.ts";

const PELLET = [" ## ", "####", "####", " ## "];
const PELLET_INKS = [INK.pink, INK.cyan, INK.green, INK.orange, INK.violet];

/** The field starts inside a frame one pixel thick. */
function pixel({ x, y }: Point): Point {
  return { x: 1 + Math.floor(x * SCALE), y: 1 + Math.floor(y * SCALE) };
}

/** Draws the open field and its scoreboard. */
export function drawClassic(game: ClassicGame, picture: Picture, language: Language): void {
  const { pacman, pellets } = game;
  const { GOAL, CROWD } = ClassicGame;
  const isCrowded = pellets.length >= CROWD - 2;
  const corner = pixel({ x: game.width, y: game.height });
  picture.frame(0, 0, corner.x, corner.y, isCrowded ? INK.red : INK.blue);
  for (const { position } of pellets) {
    const { x, y } = pixel(position);
    picture.sprite(x, y, PELLET, { "#": PELLET_INKS[(x + y) % PELLET_INKS.length] ?? INK.white });
  }
  drawHero(
    picture,
    pixel(pacman.position),
    pacman.radius * SCALE,
    pacman.facing,
    bite(game.seconds),
  );

  const [score, eaten, lying] = {
    ru: ["Счёт ", "Съедено ", "На поле "] as const,
    en: ["Score ", "Eaten ", "On the field "] as const,
  }[language];
  picture.write(0, "left", [score, INK.grey], [`${game.score}`, INK.white]);
  picture.write(0, "centre", [eaten, INK.grey], [`${game.eaten}/${GOAL}`, INK.white]);
  picture.write(
    0,
    "right",
    [lying, INK.grey],
    ["●".repeat(pellets.length), isCrowded ? INK.red : INK.green],
    ["·".repeat(CROWD - pellets.length), INK.grey],
  );
}
