import { Substance } from "./substance.ts";

/** Neutralises a base, and exchanges with a salt. */
export class Acid extends Substance {
  readonly name = { ru: "Кислота", en: "Acid" };

  protected override reactWith(other: Substance): Substance[] | undefined {
    if (other instanceof Base) return [new Salt(), new Water()];
    if (other instanceof Salt) return [new Acid(), new Salt()];
    return undefined;
  }
}

/** Exchanges with a salt. Its reaction with an acid is written once, in `Acid`. */
export class Base extends Substance {
  readonly name = { ru: "Основание", en: "Base" };

  protected override reactWith(other: Substance): Substance[] | undefined {
    return other instanceof Salt ? [new Base(), new Salt()] : undefined;
  }
}

/** Knows its own side of each exchange, since the products keep the order of the operands. */
export class Salt extends Substance {
  readonly name = { ru: "Соль", en: "Salt" };

  protected override reactWith(other: Substance): Substance[] | undefined {
    if (other instanceof Acid) return [new Salt(), new Acid()];
    if (other instanceof Base) return [new Salt(), new Base()];
    return undefined;
  }
}

/** Reacts with nothing. */
export class Water extends Substance {
  readonly name = { ru: "Вода", en: "Water" };
}
