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
  constructor(details: HumanDetails) {}
}

export class Movie {
  constructor(details: MovieDetails) {}

  isAllowed(human: Human): boolean {
    throw new Error("Not implemented");
  }
}

export class Cartoon extends Movie {
  constructor(details: MovieDetails & { technique: string }) {
    super(details);
  }
}

export class Anime extends Cartoon {
  constructor(details: Omit<MovieDetails, "country">) {
    super({ ...details, country: "?", technique: "?" });
  }
}
