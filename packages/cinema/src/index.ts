export { BILL, type Poster } from "./bill.ts";
export { Human, type HumanDetails } from "./human.ts";
export { Anime, Cartoon, type CartoonDetails, Movie, type MovieDetails } from "./movie.ts";
export { describeAdmission } from "./wording.ts";
