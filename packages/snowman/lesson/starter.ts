/** Knows its radius, and grows when it is rolled. */
export class Snowball {}

/** Balls, from the bottom up. */
export class Snowman {}

export class Builder {
  roll(): void {
    throw new Error("Not implemented");
  }

  place(): void {
    throw new Error("Not implemented");
  }
}

/** Takes the text of snowman.txt, and returns the four numbers. */
export function solve(commands: string): string {
  throw new Error("Not implemented");
}
