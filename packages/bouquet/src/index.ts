export { Bouquet } from "./bouquet.ts";
export { Flower } from "./flower.ts";
export { type Hue, hueOf } from "./hue.ts";
export { Order, type Outcome, type Wishes } from "./order.ts";
export { parseFlowers } from "./stock.ts";
export { describeBloom, describeOrder, describeOutcome } from "./wording.ts";
