import { Bouquet, type Difficulty, SnowGame } from "@lab/snow";
import { SCORE, type Scene } from "@lab/web-kit/game/scene.ts";
import { drawTown } from "./town.ts";
import { drawWalk, PETAL } from "./walk.ts";

/** The strip of snow below the field, in cells. */
const GROUND = 0.3;

const FLOWER = (
  <>
    {[0, 72, 144, 216, 288].map((angle) => (
      <circle key={angle} cy="-5.5" r="4" fill={PETAL} transform={`rotate(${angle})`} />
    ))}
    <circle r="3" fill="#ffd35c" />
  </>
);
const FLAKE = (
  <path d="M0-8V8M-7-4 7 4M7-4-7 4" stroke="#9fdcff" strokeWidth="2.5" strokeLinecap="round" />
);

export function snowScene(difficulty: Difficulty): Scene {
  const game = new SnowGame(Math.random, difficulty);
  const { field, bouquet } = game;
  return {
    game,
    view: { left: -0.5, top: -0.5, width: field.width, height: field.height + GROUND },
    drawBackdrop: (pen) => drawTown(pen, field),
    draw: (pen) => drawWalk(pen, game),
    figures: () => [
      {
        label: { ru: "Цветы", en: "Flowers" },
        value: bouquet.flowers,
        outOf: Bouquet.FLOWERS,
        token: FLOWER,
      },
      {
        label: { ru: "Снежинки", en: "Flakes" },
        value: bouquet.frost,
        outOf: Bouquet.FLAKES_PER_FLOWER,
        token: FLAKE,
      },
      game.isOver
        ? { label: SCORE, value: game.score }
        : { label: { ru: "Секунды", en: "Seconds" }, value: Math.floor(game.seconds) },
    ],
  };
}
