import { ValueError } from "@lab/text";
import type { Snowball } from "./snowball.ts";

/** Snowballs one on another, each smaller than the one below. Sizes are in centimetres. */
export class Snowman {
  /** From the base up. */
  readonly balls: readonly Snowball[];
  readonly base: Snowball;
  readonly top: Snowball;

  constructor(balls: readonly Snowball[]) {
    const [base] = balls;
    if (!base) {
      throw new ValueError({
        ru: "balls: снеговику нужен хотя бы один ком",
        en: "balls: a snowman needs at least one ball",
      });
    }
    this.balls = [...balls];
    this.base = base;
    this.top = base;
    for (const ball of balls.slice(1)) {
      if (!this.canHold(ball)) {
        throw new ValueError({
          ru: `balls: ком радиусом ${ball.radius} не удержится на коме радиусом ${this.top.radius}`,
          en: `balls: one of radius ${ball.radius} cannot rest on one of radius ${this.top.radius}`,
        });
      }
      this.top = ball;
    }
  }

  /** The sum of the diameters. */
  get height(): number {
    return this.balls.reduce((sum, ball) => sum + ball.diameter, 0);
  }

  /** The base's diameter, since no ball is larger. */
  get width(): number {
    return this.base.diameter;
  }

  /** A ball rests only on a strictly larger one. */
  canHold(ball: Snowball): boolean {
    return this.top.radius > ball.radius;
  }

  /** This snowman with one more ball on top. */
  with(ball: Snowball): Snowman {
    return new Snowman([...this.balls, ball]);
  }
}
