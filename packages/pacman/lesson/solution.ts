export type Direction = "left" | "right" | "up" | "down" | null;

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const SPEED = 4;
const PELLET_RADIUS = 5;
const STEPS_PER_PELLET = 60;

export class Pellet {
  readonly radius = PELLET_RADIUS;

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
    if (!direction) return;
    const [dx, dy] = DIRECTIONS[direction];
    this.x += dx * SPEED;
    this.y += dy * SPEED;
  }

  keepInside(width: number, height: number): void {
    this.x = Math.min(Math.max(this.x, this.radius), width - this.radius);
    this.y = Math.min(Math.max(this.y, this.radius), height - this.radius);
  }

  touches(pellet: Pellet): boolean {
    return Math.hypot(this.x - pellet.x, this.y - pellet.y) <= this.radius + pellet.radius;
  }

  grow(): void {
    this.radius += 1;
  }
}

export class Game {
  readonly pacman: Pacman;
  pellets: Pellet[] = [];
  score = 0;
  #steps = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pacman = new Pacman(width / 2, height / 2, 15);
  }

  addPellet(): void {
    const along = (side: number) => PELLET_RADIUS + Math.random() * (side - 2 * PELLET_RADIUS);
    this.pellets.push(new Pellet(along(this.width), along(this.height)));
  }

  step(direction: Direction): void {
    this.pacman.move(direction);
    this.pacman.keepInside(this.width, this.height);
    for (const meal of this.pellets.filter((pellet) => this.pacman.touches(pellet))) {
      this.pellets = this.pellets.filter((pellet) => pellet !== meal);
      this.pacman.grow();
      this.score += 1;
    }
    this.#steps += 1;
    if (this.#steps % STEPS_PER_PELLET === 0) this.addPellet();
  }
}
