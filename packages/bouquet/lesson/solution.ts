const SIZE = 7;
const MIN_UNOPENED = 5;

export class Flower {
  constructor(
    readonly kind: string,
    readonly color: string,
    readonly isOpen: boolean,
    readonly price: number,
  ) {}

  add(other: Flower): Bouquet {
    return new Bouquet([this, other]);
  }

  multiply(times: number): Bouquet {
    return new Bouquet(Array(times).fill(this));
  }
}

export class Bouquet {
  constructor(readonly flowers: readonly Flower[]) {}

  add(flower: Flower): Bouquet {
    return new Bouquet([...this.flowers, flower]);
  }

  get price(): number {
    return this.flowers.reduce((sum, flower) => sum + flower.price, 0);
  }

  toString(): string {
    return "⚘".repeat(this.flowers.length);
  }
}

function parseFlower(entry: string): Flower {
  const lines = entry.trim().split(/\r?\n/);
  const [kind, color, isOpen, price] = lines.map((line) => line.split(": ")[1]);
  return new Flower(kind, color, isOpen === "да", Number(price));
}

const unopened = (flowers: Flower[]) => flowers.filter((flower) => !flower.isOpen);

function isEnough(flowers: Flower[]): boolean {
  return flowers.length >= SIZE && unopened(flowers).length >= MIN_UNOPENED;
}

function dearestBouquet(flowers: Flower[]): Bouquet {
  const dearestFirst = flowers.toSorted((a, b) => b.price - a.price);
  const buds = unopened(dearestFirst).slice(0, MIN_UNOPENED);
  const rest = dearestFirst.filter((flower) => !buds.includes(flower));
  return new Bouquet([...buds, ...rest].slice(0, SIZE));
}

export function solve(flowers: string): string {
  const stock = flowers.split("Цветок:").slice(1).map(parseFlower);
  const violet = stock.filter((flower) => flower.color === "фиолетовый");
  const names = new Set(violet.map((flower) => flower.kind));
  const kinds = [...names].map((name) => violet.filter((flower) => flower.kind === name));

  const bouquets = kinds.filter(isEnough).map(dearestBouquet);
  const best = bouquets.toSorted((a, b) => b.price - a.price).at(0);
  if (best) return `The dearest bouquet: ${best}, ${best.price} roubles`;
  const most = Math.max(0, ...kinds.map((kind) => unopened(kind).length));
  return `No bouquet. Unopened flowers on offer: ${most % 2 ? most : Math.max(most - 1, 0)}`;
}
