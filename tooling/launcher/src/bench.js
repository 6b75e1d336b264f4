// `npm run bench -- [NAME...]`: builds everything, then runs the benchmarks on a quiet workspace.
import { build, pnpm } from "./workspace.js";

build("cli");
build("web");
pnpm(["--silent", "--filter=@lab/bench", "run", "bench", ...process.argv.slice(2)]);
