export type Direction = "left" | "right" | "up" | "down" | null;

export class Pellet {
  readonly radius = 5;

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

export class Pacman {
  constructor(
    public x: number,
    public y: number,
    public radius: number,
  ) {}

  move(direction: Direction): void {
    throw new Error("Not implemented");
  }

  keepInside(width: number, height: number): void {
    throw new Error("Not implemented");
  }

  touches(pellet: Pellet): boolean {
    throw new Error("Not implemented");
  }

  grow(): void {
    throw new Error("Not implemented");
  }
}

export class Game {
  readonly pacman: Pacman;
  pellets: Pellet[] = [];
  score = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pacman = new Pacman(width / 2, height / 2, 15);
  }

  addPellet(): void {
    throw new Error("Not implemented");
  }

  step(direction: Direction): void {
    throw new Error("Not implemented");
  }
}
