import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder to this machine alone.
 * @param {string} folder
 * @param {{ port?: number, base?: string }} [where] any free port and the root, unless told
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  // `dev` looks at the disk on each request, so a rebuilt site needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A browser keeps drafts by address, so the address must be the same every time. */
const USUAL_PORT = 4114;

/**
 * Serves the site and prints its address, or says why it cannot.
 * @param {string} folder
 * @param {string | undefined} setting the port that was asked for, if one was
 */
export async function announce(folder, setting) {
  try {
    const { url } = await serve(folder, { port: Number(setting || USUAL_PORT) }).catch((error) => {
      if (setting || error.code !== "EADDRINUSE") throw error;
      console.error(`Port ${USUAL_PORT} is taken. Drafts saved there will not show on another.`);
      return serve(folder);
    });
    console.log(
      `OOP Lab is at ${url}\nPress Ctrl+C to stop. For the commands: npm start -- --help`,
    );
  } catch (error) {
    const why = error instanceof Error ? error.message : error;
    console.error(`Could not serve the site on port ${setting || USUAL_PORT}: ${why}`);
    process.exitCode = 2;
  }
}
