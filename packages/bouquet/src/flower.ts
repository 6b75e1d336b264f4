import { requireChoice, requireInteger, requireNumber, requireText, ValueError } from "@lab/text";
import { Bouquet } from "./bouquet.ts";

/** In roubles. Up to here, a number tells every kopeck apart. */
export const MAX_PRICE = 1e12;

/** One flower in a shop. Its `name` is its kind: a rose, a tulip. */
export class Flower {
  readonly name: string;
  readonly color: string;
  /** Whether it has opened fully. */
  readonly isOpen: boolean;
  /** In roubles, to the kopeck. */
  readonly price: number;

  constructor(name: string, color: string, isOpen: boolean, price: number) {
    this.name = requireText("name", name);
    this.color = requireText("color", color);
    this.isOpen = requireChoice("isOpen", isOpen, [true, false]);
    this.price = requireNumber("price", price, 0);
    if (price > MAX_PRICE || this.kopecks / 100 !== price) {
      throw new ValueError({
        ru: `price: ожидается цена в целых копейках до ${MAX_PRICE}, получено ${price}`,
        en: `price must be in whole kopecks and at most ${MAX_PRICE}, not ${price}`,
      });
    }
  }

  /** The price as a whole number, which adds up exactly. */
  get kopecks(): number {
    return Math.round(this.price * 100);
  }

  /** `flower + flower`, or `flower + bouquet`. */
  add(other: Flower | Bouquet): Bouquet {
    return new Bouquet([this]).add(other);
  }

  /** `flower * 3`. */
  multiply(times: number): Bouquet {
    return new Bouquet(Array.from({ length: requireInteger("times", times, 0) }, () => this));
  }
}
