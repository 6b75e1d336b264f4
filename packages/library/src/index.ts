export { Book } from "./book.ts";
export { parseCatalogue } from "./catalogue.ts";
export { compareInWords } from "./comparison.ts";
export { type Holding, Library } from "./library.ts";
