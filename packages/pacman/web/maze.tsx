import { ahead } from "@lab/arcade";
import { type Maze, MazeGame } from "@lab/pacman";
import { type Pen, SCORE, type Scene } from "@lab/web-kit/game/scene.ts";
import { discs } from "@lab/web-kit/game/shapes.ts";
import { chomp, drawGhost, drawPacman, NIGHT, YELLOW } from "./characters.ts";

const GHOSTS = ["#ff5a52", "#ff9ed2", "#4fd8e8", "#ffab47"];
const DOT = "#ffe3c2";
/** Frightened ghosts blink for their last seconds. */
const WARNING_SECONDS = 2;
const LIFE = <path d="M-1 0 7.5-5a9 9 0 1 0 0 10z" fill={YELLOW} />;

function drawWalls(pen: Pen, maze: Maze): void {
  pen.fillStyle = NIGHT;
  pen.fillRect(-1, -1, maze.width + 2, maze.height + 2);
  pen.fillStyle = "#ff9ed2";
  pen.fillRect(maze.door.x - 0.8, maze.door.y - 0.06, 1.6, 0.12);
  pen.beginPath();
  for (const wall of maze.walls) {
    for (const next of [wall, ahead(wall, "right"), ahead(wall, "down")]) {
      if (!maze.isWall(next)) continue;
      pen.moveTo(wall.x, wall.y);
      pen.lineTo(next.x, next.y);
    }
  }
  const coats = { "#6f62ff30": 0.8, "#8478ff": 0.58, "#1d1856": 0.42 };
  for (const [colour, width] of Object.entries(coats)) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}

function drawChase(pen: Pen, game: MazeGame): void {
  const { seconds, phase, frightLeft, hero } = game;
  discs(pen, DOT, 0.11, game.dots);
  discs(pen, DOT, 0.3 + 0.05 * Math.sin(seconds * 6), game.powerPellets);
  if (phase === "caught") {
    drawPacman(pen, hero, 0.56 * (1 - game.breakProgress), 0.5 + 2.5 * game.breakProgress);
    return;
  }
  drawPacman(pen, hero, 0.56, chomp(phase === "running" ? seconds : 0));
  if (phase === "cleared") return;
  const isBlinking = frightLeft < WARNING_SECONDS && frightLeft % 0.5 < 0.25;
  const frightened = isBlinking ? "#eeeeff" : "#3d4fe0";
  game.ghosts.forEach((ghost, index) => {
    const colour = ghost.state === "frightened" ? frightened : GHOSTS[index];
    drawGhost(pen, ghost, colour ?? DOT, seconds);
  });
}

export function mazeScene(): Scene {
  const game = new MazeGame(Math.random);
  const { maze } = game;
  return {
    game,
    view: { left: -0.5, top: -0.5, width: maze.width, height: maze.height },
    drawBackdrop: (pen) => drawWalls(pen, maze),
    draw: (pen) => drawChase(pen, game),
    figures: () => [
      { label: SCORE, value: game.score },
      { label: { ru: "Уровень", en: "Level" }, value: game.level, outOf: MazeGame.LEVELS },
      { label: { ru: "Жизни", en: "Lives" }, value: game.lives, token: LIFE },
    ],
  };
}
