// `npm start -- ARGS`: installs and builds where needed, then runs `lab ARGS` in this process.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./stamp.js";
import { build } from "./workspace.js";

build("cli");
// npm runs scripts in the root, but paths in the arguments are the caller's.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(join(ROOT, "apps/cli/dist/lab.js")).href);
