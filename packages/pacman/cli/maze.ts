import { ahead } from "@lab/arcade";
import { INK, type Ink, type Picture } from "@lab/cli-kit/terminal/game/picture.ts";
import { type Ghost, MazeGame, type Point } from "@lab/pacman";
import type { Language } from "@lab/text";
import { bite, drawHero, SCALE } from "./hero.ts";

const HERO_RADIUS = 2.5;
const WALL_INKS = [INK.blue, INK.green, INK.violet];
const GHOST_INKS = [INK.red, INK.pink, INK.cyan, INK.orange];
const POWER_PELLET = [" # ", "###", " # "];

/** Each state has a shape of its own, for a terminal with no colour. */
const GHOST = {
  hunting: [" ### ", "#o#o#", "#.#.#", "#####", "# # #"],
  frightened: [" ### ", "#   #", "#o o#", "#   #", " # # "],
  eaten: ["     ", " o o ", " o o ", "     ", "     "],
};

/** Frightened ghosts blink for this long before they hunt again. */
const WARNING_SECONDS = 2;

function pixel({ x, y }: Point): Point {
  return { x: Math.round(x * SCALE), y: Math.round(y * SCALE) };
}

function isBlinkOn(game: MazeGame): boolean {
  return Math.floor(game.seconds * 4) % 2 === 1;
}

/** Walls are thin lines between the centres of their cells, which leaves corridors five pixels wide. */
function drawWalls(game: MazeGame, picture: Picture): void {
  const { maze } = game;
  const isFlashing = game.phase === "cleared" && !game.isOver && isBlinkOn(game);
  const ink = isFlashing ? INK.white : (WALL_INKS[game.level - 1] ?? INK.blue);
  for (const wall of maze.walls) {
    const from = pixel(wall);
    for (const next of [ahead(wall, "right"), ahead(wall, "down")]) {
      const to = maze.isWall(next) ? pixel(next) : from;
      picture.fill(from.x, from.y, to.x, to.y, ink);
    }
  }
  const door = pixel(maze.door);
  picture.fill(door.x - 2, door.y, door.x + 2, door.y, INK.shadow);
}

function drawGhost(game: MazeGame, picture: Picture, ghost: Ghost, own: Ink): void {
  const isWearingOff = game.frightLeft < WARNING_SECONDS && isBlinkOn(game);
  const fright = isWearingOff ? INK.white : INK.slate;
  const { x, y } = pixel(ghost.position);
  picture.sprite(x, y, GHOST[ghost.state], {
    "#": ghost.state === "frightened" ? fright : own,
    o: INK.white,
    ".": INK.black,
  });
}

/** Draws the maze and its scoreboard. */
export function drawMaze(game: MazeGame, picture: Picture, language: Language): void {
  const { hero, phase } = game;
  drawWalls(game, picture);
  for (const { x, y } of game.dots.map(pixel)) picture.dot(x, y, INK.peach);
  for (const { x, y } of game.powerPellets.map(pixel)) {
    picture.sprite(x, y, POWER_PELLET, { "#": isBlinkOn(game) ? INK.white : INK.peach });
  }
  if (phase !== "cleared") {
    game.ghosts.forEach((ghost, index) => {
      drawGhost(game, picture, ghost, GHOST_INKS[index] ?? INK.red);
    });
  }
  // A caught hero's mouth opens until nothing is left of him.
  const mouth = phase === "caught" ? 0.5 + Math.PI * game.breakProgress : bite(game.seconds);
  drawHero(picture, pixel(hero.position), HERO_RADIUS, hero.facing, mouth);

  const [score, level, lives] = {
    ru: ["Счёт ", "Уровень ", "Жизни"] as const,
    en: ["Score ", "Level ", "Lives"] as const,
  }[language];
  picture.write(0, "left", [score, INK.grey], [`${game.score}`, INK.white]);
  picture.write(0, "centre", [level, INK.grey], [`${game.level}/${MazeGame.LEVELS}`, INK.white]);
  picture.write(0, "right", [lives, INK.grey], [" ●".repeat(game.lives) || " 0", INK.yellow]);
}
