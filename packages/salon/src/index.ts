export { COLORLESS, POLISHES, type Swatch, swatchOf } from "./colors.ts";
export { Human, type HumanDetails, type Sex } from "./human.ts";
export { describeRefusal } from "./wording.ts";
export { Barber, Hairdresser, Manicurist, Worker } from "./workers.ts";
