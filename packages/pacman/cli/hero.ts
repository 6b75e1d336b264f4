import { ahead, type Direction, type Point } from "@lab/arcade";
import { INK, type Picture } from "@lab/cli-kit/terminal/game/picture.ts";

/** Pixels in one unit of either mode's field. */
export const SCALE = 3;

const BITES_PER_SECOND = 4;

/** Half the angle of the mouth, in radians, as it opens and shuts. */
export function bite(seconds: number): number {
  return 0.9 * Math.abs(Math.cos(Math.PI * BITES_PER_SECOND * seconds));
}

/** A yellow disc around a pixel, less a wedge that reaches `mouth` to each side of `facing`. */
export function drawHero(
  picture: Picture,
  centre: Point,
  radius: number,
  facing: Direction,
  mouth: number,
): void {
  const forward = ahead({ x: 0, y: 0 }, facing);
  const reach = Math.floor(radius);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const along = x * forward.x + y * forward.y;
      const across = Math.abs(x * forward.y - y * forward.x);
      const isMouth = mouth > 0.2 && Math.atan2(across, along) < mouth;
      if (Math.hypot(x, y) <= radius && !isMouth)
        picture.dot(centre.x + x, centre.y + y, INK.yellow);
    }
  }
}
