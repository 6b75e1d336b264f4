import { Amount } from "@lab/text";
import type { Flower } from "./flower.ts";

/** Some flowers together. Adding to it makes a new bouquet. */
export class Bouquet {
  readonly flowers: readonly Flower[];

  constructor(flowers: Iterable<Flower> = []) {
    this.flowers = [...flowers];
  }

  /** In roubles, exactly. */
  get price(): Amount {
    const kopecks = this.flowers.reduce((sum, flower) => sum + BigInt(flower.kopecks), 0n);
    return new Amount(kopecks, 100);
  }

  /** `bouquet + flower`, or `bouquet + bouquet`. */
  add(other: Flower | Bouquet): Bouquet {
    return new Bouquet(this.flowers.concat(other instanceof Bouquet ? other.flowers : other));
  }

  /** One `⚘` for each flower. */
  toString(): string {
    return "⚘".repeat(this.flowers.length);
  }
}
