// What moves: the house, the player with his flowers, and the snow.
import { Player, Snowflake, type SnowGame } from "@lab/snow";
import type { Pen } from "@lab/web-kit/game/scene.ts";
import { discs, drawAt } from "@lab/web-kit/game/shapes.ts";
import { SNOW } from "./town.ts";

export const PETAL = "#ff7fa8";

const CATCH_SECONDS = 0.4;
const MOVE_SECONDS = 1.2;

/** A circle that spreads and fades as `progress` goes from 0 to 1. */
function ripple(pen: Pen, colour: string, radius: number, progress: number): void {
  if (progress >= 1) return;
  pen.globalAlpha = 0.7 * (1 - progress);
  discs(pen, colour, radius * (0.4 + 0.6 * progress), [{ x: 0, y: 0 }]);
  pen.globalAlpha = 1;
}

function drawHouse(pen: Pen, { sinceFreeze }: SnowGame): void {
  ripple(pen, "#ffd35c", 2.2, sinceFreeze / MOVE_SECONDS);
  discs(pen, "#ffd35c26", 0.75, [{ x: 0, y: 0 }]);
  pen.fillStyle = "#c4523f";
  pen.fill(new Path2D("M-.38 .46v-.52L0-.4l.38 .34v.52zM.2-.45h.12v.3H.2z"));
  pen.fillStyle = "#ffd35c";
  pen.fill(new Path2D("M-.27 .04h.22v.22h-.22zM.07 .04h.2v.42h-.2z"));
  pen.strokeStyle = SNOW;
  pen.lineWidth = 0.12;
  pen.stroke(new Path2D("M-.46-.02 0-.42l.46 .4M-.44 .48h.88"));
}

function drawPlayer(pen: Pen, { player, bouquet, seconds, sinceCatch }: SnowGame): void {
  ripple(pen, "#9fdcff", 0.9, sinceCatch / CATCH_SECONDS);
  const stride = player.isMoving ? 0.08 * Math.sin(seconds * 30) : 0;
  const boots = [-1, 1].map((side) => ({ x: side * (0.11 + stride), y: 0.4 }));
  discs(pen, "#171533", 0.09, boots);
  discs(pen, "#3fc1a0", Player.RADIUS * 0.85, [{ x: 0, y: 0.14 }]);
  discs(pen, "#ffd9b8", 0.18, [{ x: 0, y: -0.14 }]);
  pen.fillStyle = "#e5483c";
  pen.fill(new Path2D("M-.19-.18a.19 .19 0 0 1 .38 0zM-.18 0h.36v.08h-.36z"));
  discs(
    pen,
    "#171533",
    0.025,
    [-0.03, 0.09].map((x) => ({ x, y: -0.11 })),
  );
  pen.fillStyle = "#eed5a9";
  pen.fill(new Path2D("M.16 .3 .17-.02l.27 .1z"));
  const flowers = Array.from({ length: bouquet.flowers }, (_, index) => ({
    x: 0.33 + (index && 0.1 * Math.cos(index * 1.05)),
    y: -0.05 + (index && 0.1 * Math.sin(index * 1.05)),
  }));
  discs(pen, PETAL, 0.055, flowers);
}

export function drawWalk(pen: Pen, game: SnowGame): void {
  const { snowfall, field } = game;
  drawAt(pen, game.house, () => drawHouse(pen, game));
  drawAt(pen, game.player.position, () => drawPlayer(pen, game));
  discs(pen, SNOW, Snowflake.RADIUS, snowfall.flakes);
  // Clouds hang lower and paler in a squall.
  const clouds = Array.from({ length: field.width + 1 }, (_, index) => ({
    x: index - 0.5,
    y: (snowfall.isSquall ? -0.8 : -1.05) + 0.1 * Math.sin(index * 2.3),
  }));
  discs(pen, snowfall.isSquall ? "#aab2e0" : "#3b4283", 0.72, clouds);
}
