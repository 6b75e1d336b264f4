// Puts the built site where an installed `lab site` takes it from. It builds nothing: while publishing,
// the registry may be one that has no tools.
import { cpSync, rmSync } from "node:fs";

const built = new URL("../../web/dist", import.meta.url);
const copy = new URL("dist", import.meta.url);
rmSync(copy, { recursive: true, force: true });
cpSync(built, copy, { recursive: true });
