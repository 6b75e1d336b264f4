import { type Amount, requireText } from "@lab/text";
import { Basket } from "./basket.ts";
import type { Offer } from "./offer.ts";
import type { Recipe } from "./recipe.ts";

/** A shop `distance` metres from home. */
export class Shop {
  readonly name: string;
  readonly offers: readonly Offer[];

  constructor(
    name: string,
    readonly distance: Amount,
    offers: Iterable<Offer>,
  ) {
    this.name = requireText("name", name);
    this.offers = [...offers];
  }

  /** As much of the recipe as can be bought here. */
  basketFor(recipe: Recipe): Basket {
    return new Basket(recipe, this.offers);
  }
}
