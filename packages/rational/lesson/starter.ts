export class Rational {
  numerator = 0;
  denominator = 1;

  constructor(numerator: number, denominator: number) {}

  add(other: Rational): Rational {
    throw new Error("Not implemented");
  }

  subtract(other: Rational): Rational {
    throw new Error("Not implemented");
  }

  multiply(other: Rational): Rational {
    throw new Error("Not implemented");
  }

  divide(other: Rational): Rational {
    throw new Error("Not implemented");
  }

  toNumber(): number {
    throw new Error("Not implemented");
  }

  toString(): string {
    throw new Error("Not implemented");
  }
}
