export { Book } from "./book.ts";
export { parseCatalogue } from "./catalogue.ts";
export { type Holding, Library } from "./library.ts";
export { compareInWords } from "./wording.ts";
