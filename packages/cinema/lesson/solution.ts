export interface HumanDetails {
  name: string;
  sex: string;
  yearOfBirth: number;
}

export interface MovieDetails {
  name: string;
  director: string;
  year: number;
  country: string;
  duration: number;
  ageRating: number;
}

export class Human {
  readonly name: string;
  readonly sex: string;
  readonly yearOfBirth: number;

  constructor(details: HumanDetails) {
    this.name = details.name;
    this.sex = details.sex;
    this.yearOfBirth = details.yearOfBirth;
  }

  get age(): number {
    return new Date().getFullYear() - this.yearOfBirth;
  }
}

export class Movie {
  readonly name: string;
  readonly director: string;
  readonly year: number;
  readonly country: string;
  readonly duration: number;
  readonly ageRating: number;

  constructor(details: MovieDetails) {
    this.name = details.name;
    this.director = details.director;
    this.year = details.year;
    this.country = details.country;
    this.duration = details.duration;
    this.ageRating = details.ageRating;
  }

  isAllowed(human: Human): boolean {
    return human.age >= this.ageRating;
  }
}

export class Cartoon extends Movie {
  readonly technique: string;

  constructor(details: MovieDetails & { technique: string }) {
    super(details);
    this.technique = details.technique;
  }
}

/** Always drawn and always from Japan, so it is asked for neither. */
export class Anime extends Cartoon {
  constructor(details: Omit<MovieDetails, "country">) {
    super({ ...details, country: "Япония", technique: "рисованный" });
  }
}
