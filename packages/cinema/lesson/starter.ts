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
  name = "?";
  sex = "?";
  yearOfBirth = 0;

  constructor(details: HumanDetails) {}
}

export class Movie {
  name = "?";
  director = "?";
  year = 0;
  country = "?";
  duration = 0;
  ageRating = 0;

  constructor(details: MovieDetails) {}

  isAllowed(human: Human): boolean {
    throw new Error("Not implemented");
  }
}

export class Cartoon extends Movie {
  technique = "?";

  constructor(details: MovieDetails & { technique: string }) {
    super(details);
  }
}

export class Anime extends Cartoon {
  constructor(details: Omit<MovieDetails, "country">) {
    super({ ...details, country: "?", technique: "?" });
  }
}
