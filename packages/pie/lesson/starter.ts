export class Recipe {
  constructor(text: string) {}
}

export class Shop {
  has(recipe: Recipe): boolean {
    throw new Error("Not implemented");
  }

  total(recipe: Recipe): number {
    throw new Error("Not implemented");
  }
}

/** Takes the texts of recipe.txt and shops.txt, and returns the shop's name and the total. */
export function solve(recipe: string, shops: string): string {
  throw new Error("Not implemented");
}
