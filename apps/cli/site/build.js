// Puts the built site in `site/dist`, where `lab site` takes it from. Packing runs this, and so
// does `lab site` in a checkout, so that no other command waits for the site's build.
import { cpSync, rmSync } from "node:fs";
import { build } from "@lab/launcher/workspace";

// A turbo task has the site built for it, through `dependsOn`.
if (!process.env.TURBO_HASH) build("web");

const copy = new URL("dist", import.meta.url);
rmSync(copy, { recursive: true, force: true });
cpSync(new URL("../../web/dist", import.meta.url), copy, { recursive: true });
