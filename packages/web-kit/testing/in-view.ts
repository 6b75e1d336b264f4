import type { Locator } from "playwright-core";
import { PHONE } from "./site.ts";

export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Whether all of it is on the screen, to within a pixel. */
export const isInView = (part: Locator): Promise<boolean> =>
  part.evaluate((element) => {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    const fits = top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
    return fits && element.checkVisibility();
  });
