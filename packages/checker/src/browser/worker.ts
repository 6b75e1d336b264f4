// The entry of the browser's worker.
import { serve } from "../guest/serve.ts";

const answer = serve({
  folder: new URL(".", import.meta.url),
  readFile: async (url) => (await fetch(url)).arrayBuffer(),
  // A worker ends with its page, so it needs no limit of its own.
  bounded: (_seconds, work) => work(),
});

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
