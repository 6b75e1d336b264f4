/** Each side of a reaction is asked in turn whether it knows the products. */
export abstract class Substance {
  abstract readonly name: string;

  /** Nothing, if this side does not know the reaction. */
  protected react(_other: Substance): Substance[] | undefined {
    return undefined;
  }

  add(other: Substance): Substance[] {
    const products = this.react(other) ?? other.react(this);
    if (!products) throw new TypeError(`${this} and ${other} do not react`);
    return products;
  }

  toString(): string {
    return this.name;
  }
}

export class Acid extends Substance {
  readonly name = "Кислота";

  protected override react(other: Substance): Substance[] | undefined {
    if (other instanceof Base) return [new Salt(), new Water()];
    return other instanceof Salt ? [new Acid(), new Salt()] : undefined;
  }
}

export class Base extends Substance {
  readonly name = "Основание";

  protected override react(other: Substance): Substance[] | undefined {
    return other instanceof Salt ? [new Base(), new Salt()] : undefined;
  }
}

export class Salt extends Substance {
  readonly name = "Соль";

  protected override react(other: Substance): Substance[] | undefined {
    if (other instanceof Acid) return [new Salt(), new Acid()];
    return other instanceof Base ? [new Salt(), new Base()] : undefined;
  }
}

export class Water extends Substance {
  readonly name = "Вода";
}

abstract class Indicator extends Substance {
  constructor(readonly color: string) {
    super();
  }

  protected abstract dipped(isAcid: boolean): Indicator;

  protected override react(other: Substance): Substance[] | undefined {
    const reacts = other instanceof Acid || other instanceof Base;
    return reacts ? [this.dipped(other instanceof Acid)] : undefined;
  }

  override toString(): string {
    return `${this.name}(${this.color})`;
  }
}

export class Phenolphthalein extends Indicator {
  readonly name = "Фенолфталеин";

  constructor(color = "бесцветный") {
    super(color);
  }

  protected dipped(isAcid: boolean): Indicator {
    return new Phenolphthalein(isAcid ? "бесцветный" : "малиновый");
  }
}

export class Litmus extends Indicator {
  readonly name = "Лакмус";

  constructor(color = "фиолетовый") {
    super(color);
  }

  protected dipped(isAcid: boolean): Indicator {
    return new Litmus(isAcid ? "красный" : "синий");
  }
}

export class MethylOrange extends Indicator {
  readonly name = "Метилоранж";

  constructor(color = "оранжевый") {
    super(color);
  }

  protected dipped(isAcid: boolean): Indicator {
    return new MethylOrange(isAcid ? "розовый" : "жёлтый");
  }
}
