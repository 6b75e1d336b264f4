export abstract class Substance {
  add(other: Substance): Substance[] {
    throw new Error("Not implemented");
  }

  toString(): string {
    throw new Error("Not implemented");
  }
}

export class Acid extends Substance {}

export class Base extends Substance {}

export class Salt extends Substance {}

export class Water extends Substance {}

export class Phenolphthalein extends Substance {}

export class Litmus extends Substance {}

export class MethylOrange extends Substance {}
