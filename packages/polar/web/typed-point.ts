import { Point } from "@lab/polar";
import { readNumber } from "@lab/web-kit/design/index.ts";

/** A point as it stands in its two fields. */
export interface TypedPoint {
  readonly r: string;
  readonly phi: string;
}

export function readPoint({ r, phi }: TypedPoint): Point {
  return new Point(
    readNumber(r, { ru: "число r", en: "a number for r" }),
    readNumber(phi.replace(/°\s*$/, ""), { ru: "число φ", en: "a number for φ" }),
  );
}

/** Without the noise that steps of a tenth leave behind. */
export function writePoint({ r, phi }: Point): TypedPoint {
  const write = (value: number) => String(Number(value.toPrecision(14)));
  return { r: write(r), phi: write(phi) };
}
