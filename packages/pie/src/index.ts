export type { Basket, Purchase, Shortage } from "./basket.ts";
export { Ingredient } from "./ingredient.ts";
export { Offer } from "./offer.ts";
export { Product } from "./product.ts";
export { type Dimension, Quantity, type Unit } from "./quantity.ts";
export { parseRecipe } from "./reading/recipe-file.ts";
export { parseShops } from "./reading/shops-file.ts";
export { Recipe } from "./recipe.ts";
export { Shop } from "./shop.ts";
export { goShopping, type Trip } from "./trip.ts";
export {
  describeAssumption,
  describeDistance,
  describeNeed,
  describeQuantity,
  describeShortage,
} from "./wording.ts";
