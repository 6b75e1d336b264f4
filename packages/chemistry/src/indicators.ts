import { type Phrase, requireChoice } from "@lab/text";
import { COLORS, type Color } from "./colors.ts";
import { Acid, Base } from "./compounds.ts";
import { Substance } from "./substance.ts";

/** Tells an acid from a base by its colour. A subclass says only what it turns into. */
export abstract class Indicator extends Substance {
  readonly color: Color;

  constructor(color: Color) {
    super();
    this.color = requireChoice("color", color, Object.keys(COLORS));
  }

  /** `Метилоранж(розовый)`. */
  override get label(): Phrase {
    const { name, color } = this;
    return { ru: `${name.ru}(${color})`, en: `${name.en}(${COLORS[color].en})` };
  }

  /** A new indicator of its own kind, in the colour that an acid gives it. */
  protected abstract inAcid(): Indicator;
  /** The same for a base. */
  protected abstract inBase(): Indicator;

  protected override reactWith(other: Substance): Substance[] | undefined {
    if (other instanceof Acid) return [this.inAcid()];
    if (other instanceof Base) return [this.inBase()];
    return undefined;
  }
}

/** Colourless, except in a base. */
export class Phenolphthalein extends Indicator {
  readonly name = { ru: "Фенолфталеин", en: "Phenolphthalein" };

  constructor(color: Color = "бесцветный") {
    super(color);
  }

  protected inAcid(): Indicator {
    return new Phenolphthalein("бесцветный");
  }

  protected inBase(): Indicator {
    return new Phenolphthalein("малиновый");
  }
}

/** Violet: red in an acid, blue in a base. */
export class Litmus extends Indicator {
  readonly name = { ru: "Лакмус", en: "Litmus" };

  constructor(color: Color = "фиолетовый") {
    super(color);
  }

  protected inAcid(): Indicator {
    return new Litmus("красный");
  }

  protected inBase(): Indicator {
    return new Litmus("синий");
  }
}

/** Orange: pink in an acid, yellow in a base. */
export class MethylOrange extends Indicator {
  readonly name = { ru: "Метилоранж", en: "Methyl orange" };

  constructor(color: Color = "оранжевый") {
    super(color);
  }

  protected inAcid(): Indicator {
    return new MethylOrange("розовый");
  }

  protected inBase(): Indicator {
    return new MethylOrange("жёлтый");
  }
}
