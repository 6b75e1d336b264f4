export class Snowball {
  #radius = 0;

  roll(): void {
    this.#radius += this.#radius === 0 ? 10 : 2;
  }

  get diameter(): number {
    return 2 * this.#radius;
  }
}

export class Snowman {
  readonly balls: Snowball[];

  constructor(base: Snowball) {
    this.balls = [base];
  }

  canHold(ball: Snowball): boolean {
    return this.balls[this.balls.length - 1].diameter > ball.diameter;
  }

  add(ball: Snowball): void {
    this.balls.push(ball);
  }

  get height(): number {
    return this.balls.reduce((sum, ball) => sum + ball.diameter, 0);
  }

  get width(): number {
    return this.balls[0].diameter;
  }
}

export class Builder {
  readonly snowmen: Snowman[] = [];
  #ball = new Snowball();

  roll(): void {
    this.#ball.roll();
  }

  place(): void {
    const latest = this.snowmen.at(-1);
    if (latest?.canHold(this.#ball)) latest.add(this.#ball);
    else this.snowmen.push(new Snowman(this.#ball));
    this.#ball = new Snowball();
  }
}

export function solve(commands: string): string {
  const builder = new Builder();
  for (const command of commands.trim().split(/\s+/).slice(1)) {
    if (command === "катать") builder.roll();
    else builder.place();
  }

  const { snowmen } = builder;
  return [
    `Snowmen: ${snowmen.length}`,
    `Tallest: ${Math.max(...snowmen.map((snowman) => snowman.height))} cm`,
    `Widest: ${Math.max(...snowmen.map((snowman) => snowman.width))} cm`,
    `Most balls: ${Math.max(...snowmen.map((snowman) => snowman.balls.length))}`,
  ].join("\n");
}
