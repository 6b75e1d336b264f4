// `npm start -- ARGS`: installs and builds where needed, then runs `lab ARGS` in this process.
// With no arguments it serves the site.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./stamp.js";
import { build } from "./workspace.js";

if (process.argv.length > 2) {
  build("cli");
  // npm runs scripts in the root, but paths in the arguments are the caller's.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import(pathToFileURL(join(ROOT, "apps/cli/dist/lab.js")).href);
} else {
  build("web");
  // Only now is the server's library sure to be installed.
  const { announce } = await import("./serve.js");
  await announce(join(ROOT, "apps/web/dist"), process.env.PORT);
}
