// Puts the site where an installed `lab site` takes it from.
import { cpSync, rmSync } from "node:fs";
import built from "./built.js";

const copy = new URL("dist", import.meta.url);
rmSync(copy, { recursive: true, force: true });
cpSync(built, copy, { recursive: true });
