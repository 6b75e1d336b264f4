export { COLORS, type Color } from "./colors.ts";
export { Indicator, Litmus, MethylOrange, Phenolphthalein } from "./indicators.ts";
export { NoReactionError, Products, Reagent } from "./reagent.ts";
export { SHELF } from "./shelf.ts";
export { Acid, Base, Salt, Water } from "./substances.ts";
