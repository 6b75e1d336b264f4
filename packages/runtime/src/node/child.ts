// The entry of the confined child process.
import { constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import { serve } from "../guest/serve.ts";
import type { ToGuest } from "../protocol.ts";

// Pyodide asks for these through `process.binding`, which the permission model forbids.
Object.defineProperty(process, "binding", { value: () => ({ fs: constants }) });

// V8 would spend a second optimising parts of Python that most checks use for a millisecond.
setFlagsFromString("--wasm-tiering-budget=60000000");

const answer = serve({
  folder: new URL(".", import.meta.url),
  readFile: (url) => readFile(url),
});

process.on("message", async (message: ToGuest) => process.send?.(await answer(message)));
process.on("disconnect", () => process.exit());
// Ctrl+C reaches the whole process group. The parent decides what it means.
process.on("SIGINT", () => undefined);
