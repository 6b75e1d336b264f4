/** Pieces or kilograms in a unit, by the start of its name: штука, стакан, столовая ложка. */
const UNITS: Record<string, number> = { шту: 1, ста: 0.25, сто: 0.015 };

const linesOf = (text: string) => text.trim().split(/\s*\n\s*/);

export class Recipe {
  readonly needs = new Map<string, number>();

  constructor(text: string) {
    for (const line of linesOf(text.split("Состав:")[1].split("Приготовление:")[0])) {
      const [product, measure] = line.split(" - ");
      const [amount, unit] = measure.split(" ");
      const [numerator, denominator = 1] = amount.split("/").map(Number);
      this.needs.set(product, (numerator / denominator) * UNITS[unit.slice(0, 3)]);
    }
  }
}

export class Offer {
  constructor(
    readonly pack: number,
    readonly price: number,
    readonly stock: number,
  ) {}

  packsFor(amount: number): number {
    return Math.ceil(amount / this.pack);
  }

  covers(amount: number): boolean {
    return this.packsFor(amount) <= this.stock;
  }

  cost(amount: number): number {
    return this.packsFor(amount) * this.price;
  }
}

export class Shop {
  readonly name: string;
  readonly distance: number;
  readonly #offers = new Map<string, Offer>();

  constructor(text: string) {
    const [name, distance, , ...lines] = linesOf(text);
    this.name = name.slice(0, -1);
    this.distance = Number(distance.split(" ")[1]);
    for (let at = 0; at < lines.length; at += 5) {
      const [product, , ...details] = lines.slice(at, at + 5);
      const [pack, price, stock] = details.map((line) => Number(line.split(": ")[1]));
      this.#offers.set(product.slice(0, -1), new Offer(pack, price, stock));
    }
  }

  has(recipe: Recipe): boolean {
    return [...recipe.needs].every(([product, amount]) =>
      this.#offers.get(product)?.covers(amount),
    );
  }

  total(recipe: Recipe): number {
    let total = 0;
    for (const [product, offer] of this.#offers)
      total += offer.cost(recipe.needs.get(product) ?? 0);
    return total;
  }
}

export function solve(recipe: string, shops: string): string {
  const pie = new Recipe(recipe);
  const all = shops.split(/(?:\r?\n){3}/).map((text) => new Shop(text));
  const found = all.toSorted((a, b) => a.distance - b.distance).find((shop) => shop.has(pie));
  return found ? `${found.name}: ${found.total(pie).toFixed(2)} roubles` : "No shop has it all";
}
