export { Book } from "./book.ts";
export { parseCatalogue } from "./catalogue.ts";
export { type Holding, Library } from "./library.ts";
export { describeComparison } from "./wording.ts";
