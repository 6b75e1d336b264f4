import { Amount } from "@lab/text";
import type { Ingredient } from "./ingredient.ts";
import type { Offer } from "./offer.ts";
import type { Recipe } from "./recipe.ts";

/** A line of a receipt. `packs` is 0 where what is left from another line is enough. */
export interface Purchase {
  readonly ingredient: Ingredient;
  readonly offer: Offer;
  readonly packs: number;
  readonly cost: Amount;
}

/** An ingredient that a shop cannot supply. Amounts are in the unit of the offer's pack. */
export type Shortage = { readonly ingredient: Ingredient } & (
  | { readonly reason: "not sold" }
  | { readonly reason: "other unit"; readonly offer: Offer }
  | { readonly reason: "too little"; readonly offer: Offer; readonly needed: Amount }
);

const NOTHING = new Amount(0);

/** What one shop can supply of a recipe. Filling it takes time by the shop's size alone. */
export class Basket {
  readonly #recipe: Recipe;
  readonly #choices = new Map<Ingredient, Offer[]>();
  readonly #purchases = new Map<Ingredient, Purchase>();
  /** What the named varieties use of each offer: `яблоко` may share a shelf with one of them. */
  readonly #taken = new Map<Offer, Amount>();

  constructor(recipe: Recipe, offers: readonly Offer[]) {
    this.#recipe = recipe;
    for (const offer of offers) {
      for (const ingredient of recipe.usesOf(offer.product)) {
        const choices = this.#choices.get(ingredient);
        if (choices) choices.push(offer);
        else this.#choices.set(ingredient, [offer]);
      }
    }
    const sold = [...this.#choices.keys()];
    // A named variety has no substitute, so it is served first.
    for (const ingredient of sold) if (ingredient.product.variety) this.#buy(ingredient);
    for (const ingredient of sold) if (!ingredient.product.variety) this.#buy(ingredient);
  }

  /** How many ingredients could not be bought. */
  get shortageCount(): number {
    return this.#recipe.ingredients.length - this.#purchases.size;
  }

  /** In the recipe's order. */
  get purchases(): Purchase[] {
    return this.#recipe.ingredients.flatMap((ingredient) => this.#purchases.get(ingredient) ?? []);
  }

  /** In roubles. */
  get total(): Amount {
    return [...this.#purchases.values()].reduce((sum, { cost }) => sum.add(cost), NOTHING);
  }

  /** What could not be bought and why, in the recipe's order, up to `limit`. */
  shortages(limit = Infinity): Shortage[] {
    const found: Shortage[] = [];
    for (const ingredient of this.#recipe.ingredients) {
      if (found.length >= limit) break;
      if (!this.#purchases.has(ingredient)) found.push(this.#shortageOf(ingredient));
    }
    return found;
  }

  /** The ingredients that had to be taken for as dense as water to compare with an offer here. */
  get assumedWater(): Ingredient[] {
    return [...this.#choices.keys()].filter((ingredient) =>
      this.#choices.get(ingredient)?.some(({ pack }) => ingredient.assumesWater(pack.unit)),
    );
  }

  /** Takes the cheapest of the offers that are enough by themselves. */
  #buy(ingredient: Ingredient): void {
    let best: { purchase: Purchase; needed: Amount } | undefined;
    for (const offer of this.#choices.get(ingredient) ?? []) {
      const needed = this.#needed(ingredient, offer);
      const inAll = needed ? offer.packsFor(needed) : Infinity;
      if (!needed || inAll > offer.stock) continue;
      const taken = this.#taken.get(offer);
      const packs = inAll - (taken ? offer.packsFor(taken) : 0);
      const cost = offer.price.multiply(new Amount(packs));
      if (best && best.purchase.cost.compareTo(cost) <= 0) continue;
      best = { purchase: { ingredient, offer, packs, cost }, needed };
    }
    if (!best) return;
    this.#purchases.set(ingredient, best.purchase);
    if (ingredient.product.variety) this.#taken.set(best.purchase.offer, best.needed);
  }

  /** What `offer` must hold for this ingredient, on top of what is already taken from it. */
  #needed(ingredient: Ingredient, offer: Offer): Amount | undefined {
    return ingredient.in(offer.pack.unit)?.add(this.#taken.get(offer) ?? NOTHING);
  }

  /** Blames the offer that came closest. */
  #shortageOf(ingredient: Ingredient): Shortage {
    let closest: Shortage = { ingredient, reason: "not sold" };
    let bestShare = -1;
    for (const offer of this.#choices.get(ingredient) ?? []) {
      const needed = this.#needed(ingredient, offer);
      const share = needed ? offer.stock / offer.packsFor(needed) : -1;
      if (needed && share > bestShare) {
        closest = { ingredient, reason: "too little", offer, needed };
        bestShare = share;
      } else if (closest.reason === "not sold") {
        closest = { ingredient, reason: "other unit", offer };
      }
    }
    return closest;
  }
}
