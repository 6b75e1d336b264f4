// `npm run pnpm -- ARGS`: the pinned pnpm, for a machine that has none.
import { pnpm } from "./workspace.js";

pnpm(process.argv.slice(2));
