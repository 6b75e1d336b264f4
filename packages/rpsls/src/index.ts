export { CHOICES, type Choice, nameToNumber, numberToName } from "./choices.ts";
export { Match } from "./match.ts";
export { type Outcome, Round, rpsls } from "./round.ts";
export { RULES, type Rule } from "./rules.ts";
