const RADIANS = Math.PI / 180;

/** An angle this near a whole degree is that degree with rounding error. */
const NOISE = 1e-11;

/** The same direction in [0, 360). */
export function normalize(angle: number): number {
  const rest = angle % 360;
  // A tiny negative angle plus 360 rounds to 360.
  return rest > 0 ? rest : (rest + 360) % 360;
}

/** Exact at right angles, where `Math.sin` is not. */
export function sin(angle: number): number {
  const turn = normalize(angle);
  return turn === 180 ? 0 : Math.sin(turn * RADIANS);
}

/** Exact at right angles, like `sin`. */
export function cos(angle: number): number {
  return sin(angle + 90);
}

/** The direction of (x, y), measured from the direction `from`. */
export function direction(x: number, y: number, from = 0): number {
  const angle = from + Math.atan2(y, x) / RADIANS;
  return Math.abs(angle - Math.round(angle)) < NOISE ? Math.round(angle) : angle;
}
