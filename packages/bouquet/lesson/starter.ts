export class Flower {
  constructor(kind: string, color: string, isOpen: boolean, price: number) {}
}

export class Bouquet {
  constructor(flowers: Flower[]) {}

  toString(): string {
    throw new Error("Not implemented");
  }
}

/** Takes the text of flowers.txt, and returns the answer. */
export function solve(flowers: string): string {
  throw new Error("Not implemented");
}
