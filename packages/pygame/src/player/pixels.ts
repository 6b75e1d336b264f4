// What a canvas has no operation for. Pixels are four bytes: red, green, blue and alpha.

type Mix = (mine: number, theirs: number) => number;

const MIXES: readonly Mix[] = [
  (mine, theirs) => mine + theirs,
  (mine, theirs) => mine - theirs,
  (mine, theirs) => (mine * theirs + 255) >> 8,
  Math.min,
  Math.max,
];

/** The `BLEND_RGB_` and the `BLEND_RGBA_` flags, in the order of `MIXES`. */
const RGB_FLAGS = [1, 2, 3, 4, 5];
const RGBA_FLAGS = [6, 7, 8, 9, 16];

/** What mixes `theirs` into `mine` as `flag` says; nothing if it asks for an ordinary blit. */
export function blending(flag: number) {
  const mix = MIXES[RGB_FLAGS.indexOf(flag)] ?? MIXES[RGBA_FLAGS.indexOf(flag)];
  const withAlpha = RGBA_FLAGS.includes(flag);
  if (!mix) return undefined;
  return (mine: Uint8ClampedArray, theirs: Uint8ClampedArray): void => {
    for (let at = 0; at < mine.length; at++) {
      if (withAlpha || at % 4 < 3) mine[at] = mix(mine[at] ?? 0, theirs[at] ?? 0);
    }
  };
}

/** Makes every pixel of the colour 0xRRGGBB transparent. */
export function keyOut(pixels: Uint8ClampedArray, key: number): void {
  const view = new DataView(pixels.buffer);
  for (let at = 0; at < pixels.length; at += 4) {
    if (view.getUint32(at) >>> 8 === key) pixels[at + 3] = 0;
  }
}
