export type Direction = "left" | "right" | "up" | "down" | null;

export class Wall {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly length: number,
    readonly horizontal: boolean,
  ) {}

  covers(x: number, y: number): boolean {
    throw new Error("Not implemented");
  }
}

export class Snowflake {
  constructor(
    public x: number,
    public y: number,
  ) {}
}

export class Player {
  flowers = 7;

  constructor(
    public x: number,
    public y: number,
  ) {}

  catchFlake(): boolean {
    throw new Error("Not implemented");
  }
}

export class Game {
  flakes: Snowflake[] = [];
  status: "playing" | "won" | "lost" = "playing";

  constructor(
    readonly width: number,
    readonly height: number,
    readonly walls: Wall[],
    readonly player: Player,
    public house: [x: number, y: number],
  ) {}

  movePlayer(direction: Direction): void {
    throw new Error("Not implemented");
  }

  moveSnow(): void {
    throw new Error("Not implemented");
  }

  moveHouse(): void {
    throw new Error("Not implemented");
  }

  step(direction: Direction): void {
    throw new Error("Not implemented");
  }
}
