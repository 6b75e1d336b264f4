// `npm run turbo -- ARGS`: installs where needed, then runs turbo.
import { install, pnpm } from "./workspace.js";

install();
pnpm(["exec", "turbo", ...process.argv.slice(2)]);
