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
