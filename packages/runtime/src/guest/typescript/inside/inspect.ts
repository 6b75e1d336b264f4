// Node's own formatting. It reads two globals as it loads, which build-sandbox.js lends it.
import util from "node-inspect-extracted";

export const { format, inspect } = util;
