import { Point } from "@lab/polar";
import { fold, unexpected } from "@lab/text";

/** A point as it stands in its two fields. */
export interface TypedPoint {
  readonly r: string;
  readonly phi: string;
}

function readNumber(field: string, typed: string): number {
  const text = fold(typed).replace(",", ".").replace(/°$/, "");
  if (text !== "" && !Number.isNaN(Number(text))) return Number(text);
  throw unexpected(typed.trim(), { ru: `число ${field}`, en: `a number for ${field}` }, {});
}

export function readPoint({ r, phi }: TypedPoint): Point {
  return new Point(readNumber("r", r), readNumber("φ", phi));
}

/** Without the noise that steps of a tenth leave behind. */
export function writePoint({ r, phi }: Point): TypedPoint {
  const write = (value: number) => String(Number(value.toPrecision(14)));
  return { r: write(r), phi: write(phi) };
}
