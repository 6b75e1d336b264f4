import { ClassicGame } from "@lab/pacman";
import { SCORE, type Scene } from "@lab/web-kit/game/scene.ts";
import { discs } from "@lab/web-kit/game/shapes.ts";
import { chomp, drawPacman, NIGHT } from "./characters.ts";

const PELLET = "#ff8fb8";

export function classicScene(): Scene {
  const game = new ClassicGame(Math.random);
  const { width, height, pacman } = game;
  return {
    game,
    view: { left: 0, top: 0, width, height },
    drawBackdrop(pen) {
      pen.fillStyle = NIGHT;
      pen.fillRect(0, 0, width, height + 1);
      pen.fillStyle = "#1d1856";
      for (let x = 1; x < width; x++) pen.fillRect(x - 0.02, 0, 0.04, height);
      for (let y = 1; y < height; y++) pen.fillRect(0, y - 0.02, width, 0.04);
    },
    draw(pen) {
      for (const { position, radius } of game.pellets) {
        const glint = { x: position.x - radius / 3, y: position.y - radius / 3 };
        discs(pen, PELLET, radius, [position]);
        discs(pen, "#ffffffaa", radius / 4, [glint]);
      }
      drawPacman(pen, pacman, pacman.radius, chomp(game.seconds));
    },
    figures: () => [
      { label: SCORE, value: game.score },
      { label: { ru: "Съедено", en: "Eaten" }, value: game.eaten, outOf: ClassicGame.GOAL },
      {
        label: { ru: "На поле", en: "On the field" },
        value: game.pellets.length,
        outOf: ClassicGame.CROWD,
        token: <circle r="8" fill={PELLET} />,
      },
    ],
  };
}
