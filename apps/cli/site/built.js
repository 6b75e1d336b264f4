// In a checkout, the site is built when `lab site` or packing asks, so no other command waits for it.
import { fileURLToPath } from "node:url";
import { build } from "@lab/launcher/workspace";

// A turbo task has the site built for it, through `dependsOn`.
if (!process.env.TURBO_HASH) build("web");

export default fileURLToPath(new URL("../../web/dist", import.meta.url));
