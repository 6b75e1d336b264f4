import { ahead } from "@lab/arcade";
import type { Direction, Ghost, Point } from "@lab/pacman";
import type { Pen } from "@lab/web-kit/game/scene.ts";
import { discs, drawAt } from "@lab/web-kit/game/shapes.ts";

export const YELLOW = "#ffd43b";
export const NIGHT = "#0b0a1f";

const QUARTERS = { right: 0, down: 1, left: 2, up: 3 };
const CHOMPS_A_SECOND = 4;

/** Half the angle of a chewing mouth. */
export function chomp(seconds: number): number {
  return 0.1 + 0.65 * Math.abs(Math.cos(seconds * CHOMPS_A_SECOND * Math.PI));
}

export function drawPacman(
  pen: Pen,
  { position, facing }: { position: Point; facing: Direction },
  radius: number,
  mouth: number,
): void {
  drawAt(pen, position, () => {
    pen.scale(facing === "left" ? -radius : radius, radius);
    if (facing !== "left") pen.rotate((QUARTERS[facing] * Math.PI) / 2);
    pen.fillStyle = YELLOW;
    pen.beginPath();
    pen.moveTo(-0.15, 0);
    pen.arc(0, 0, 1, mouth, 2 * Math.PI - mouth);
    pen.fill();
    discs(pen, NIGHT, 0.13, [{ x: -0.05, y: -0.56 }]);
  });
}

/** An eaten ghost is only a pair of eyes. */
export function drawGhost(pen: Pen, ghost: Ghost, colour: string, seconds: number): void {
  drawAt(pen, ghost.position, () => {
    if (ghost.state !== "eaten") {
      const sway = 0.07 * Math.sin(seconds * 14);
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(0, -0.04, 0.54, Math.PI, 0);
      for (let fold = 0; fold <= 6; fold++) {
        pen.lineTo(0.54 - fold * 0.18, fold % 2 ? 0.36 + sway : 0.54 - sway);
      }
      pen.fill();
    }
    const eyes = [-0.21, 0.21].map((x) => ({ x, y: -0.1 }));
    if (ghost.state === "frightened") {
      discs(pen, "#ffb3a7", 0.09, eyes);
      pen.fillRect(-0.25, 0.14, 0.5, 0.07);
      return;
    }
    const pupils = eyes.map((eye) => ahead(eye, ghost.facing, 0.08));
    discs(pen, "#fff", 0.17, eyes);
    discs(pen, "#232a8f", 0.09, pupils);
  });
}
