export { parse, type SourceLanguage } from "./parse.ts";
export { type Statement, statementsOf, type Token } from "./statements.ts";
