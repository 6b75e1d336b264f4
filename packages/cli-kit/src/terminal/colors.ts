import picocolors from "picocolors";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";

/** Colours for standard output, which do nothing in a pipe or under `NO_COLOR`. */
export const colors = picocolors.createColors(wanted && !NO_COLOR);
