export type Direction = "left" | "right" | "up" | "down" | null;
type Cell = [x: number, y: number];

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const FLAKES_PER_FLOWER = 3;
const FLAKES_PER_STEP = 2;

const randomBelow = (bound: number) => Math.floor(Math.random() * bound);

export class Wall {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly length: number,
    readonly horizontal: boolean,
  ) {}

  covers(x: number, y: number): boolean {
    if (this.horizontal) return y === this.y && x >= this.x && x < this.x + this.length;
    return x === this.x && y >= this.y && y < this.y + this.length;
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
  #caught = 0;

  constructor(
    public x: number,
    public y: number,
  ) {}

  isAt(x: number, y: number): boolean {
    return this.x === x && this.y === y;
  }

  catchFlake(): boolean {
    this.#caught += 1;
    const freezes = this.#caught % FLAKES_PER_FLOWER === 0 && this.flowers > 0;
    if (freezes) this.flowers -= 1;
    return freezes;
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
    public house: Cell,
  ) {}

  movePlayer(direction: Direction): void {
    if (!direction) return;
    const [dx, dy] = DIRECTIONS[direction];
    const [x, y] = [this.player.x + dx, this.player.y + dy];
    if (this.#isFree(x, y)) [this.player.x, this.player.y] = [x, y];
  }

  moveSnow(): void {
    for (const flake of this.flakes) flake.y += 1;
    this.flakes = this.flakes.filter((flake) => !this.#hasLanded(flake));
    for (let n = 0; n < FLAKES_PER_STEP; n++) {
      this.flakes.push(new Snowflake(randomBelow(this.width), 0));
    }
  }

  moveHouse(): void {
    const cells: Cell[] = [];
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        const isNew = x !== this.house[0] || y !== this.house[1];
        const isFar = Math.abs(x - this.player.x) + Math.abs(y - this.player.y) >= this.width / 2;
        if (isNew && isFar && this.#isFree(x, y)) cells.push([x, y]);
      }
    }
    this.house = cells[randomBelow(cells.length)];
  }

  step(direction: Direction): void {
    if (this.status !== "playing") return;
    this.movePlayer(direction);
    this.#catchFlakes();
    this.moveSnow();
    this.#catchFlakes();
    if (this.player.flowers === 0) this.status = "lost";
    else if (this.player.isAt(...this.house)) this.status = "won";
  }

  #isFree(x: number, y: number): boolean {
    const isOnField = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isOnField && !this.walls.some((wall) => wall.covers(x, y));
  }

  #hasLanded({ x, y }: Snowflake): boolean {
    return y >= this.height || this.walls.some((wall) => wall.horizontal && wall.covers(x, y));
  }

  #catchFlakes(): void {
    for (const caught of this.flakes.filter(({ x, y }) => this.player.isAt(x, y))) {
      this.flakes = this.flakes.filter((flake) => flake !== caught);
      if (this.player.catchFlake()) this.moveHouse();
    }
  }
}
