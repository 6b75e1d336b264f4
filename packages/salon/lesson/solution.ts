const POLISHES = ["красный", "фиолетовый", "зелёный"];

export class ValueError extends Error {}

export interface HumanDetails {
  name: string;
  sex: "M" | "F";
  yearOfBirth: number;
  hairLength?: number;
  nailLength?: number;
}

export class Human {
  readonly name: string;
  readonly sex: "M" | "F";
  readonly yearOfBirth: number;
  hairLength: number;
  nailLength: number;
  nailColor = "бесцветный";

  constructor(details: HumanDetails) {
    this.name = details.name;
    this.sex = details.sex;
    this.yearOfBirth = details.yearOfBirth;
    this.hairLength = details.hairLength ?? 0;
    this.nailLength = details.nailLength ?? 0;
  }
}

export class Manicurist extends Human {
  doJob(human: Human): void {
    human.nailLength = Math.max(0, human.nailLength - 1);
    human.nailColor = POLISHES[Math.floor(Math.random() * POLISHES.length)];
  }
}

export class Hairdresser extends Human {
  doJob(human: Human): void {
    human.hairLength = Math.max(0, human.hairLength - 1);
  }
}

export class Barber extends Hairdresser {
  override doJob(human: Human): void {
    if (human.sex !== "M") throw new ValueError("a barber serves only men");
    super.doJob(human);
  }
}
