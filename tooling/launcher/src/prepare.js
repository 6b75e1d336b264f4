// `npm install git+…` packs the root, so `lab` must be built first. pnpm runs this script too, in the
// middle of that very build and of every other install, and then there is nothing to do.
import { build } from "./workspace.js";

if (process.env.npm_config_user_agent?.startsWith("npm/") && !process.env.LAB_LAUNCHED) {
  build("cli");
  // `lab site` needs the built site.
  build("web");
  await import(new URL("../../../apps/cli/site/pack.js", import.meta.url).href);
}
