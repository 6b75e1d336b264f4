export class ValueError extends Error {}

export interface HumanDetails {
  name: string;
  sex: "M" | "F";
  yearOfBirth: number;
  hairLength?: number;
  nailLength?: number;
}

export class Human {
  name = "?";
  sex = "?";
  yearOfBirth = 0;
  hairLength = 0;
  nailLength = 0;
  nailColor = "?";

  constructor(details: HumanDetails) {}
}

export class Manicurist extends Human {
  doJob(human: Human): void {
    throw new Error("Not implemented");
  }
}

export class Hairdresser extends Human {
  doJob(human: Human): void {
    throw new Error("Not implemented");
  }
}

export class Barber extends Hairdresser {
  override doJob(human: Human): void {
    throw new Error("Not implemented");
  }
}
