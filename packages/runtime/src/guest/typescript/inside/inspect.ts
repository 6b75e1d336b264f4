// Node's own formatting. It reads two globals as it loads that QuickJS lacks.
import "./lend-globals.ts";
import util from "node-inspect-extracted";
import { takeBack } from "./lend-globals.ts";

takeBack();

export const { format, inspect } = util;
