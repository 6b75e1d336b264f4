const nativeFetch = fetch;

/**
 * Fetches a runtime's file whole. WebAssembly's loader refuses a reply of any other type than its
 * own, which many hosts do not know, so the type is set here.
 */
export async function download(url: URL, onBytes: (count: number) => void): Promise<Response> {
  const response = await nativeFetch(url);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const isWasm = url.pathname.endsWith(".wasm");
  // Some hosts answer a missing file with their home page.
  if (isWasm && !new TextDecoder().decode(bytes.slice(0, 4)).startsWith("\0asm")) {
    throw new Error("it is not WebAssembly");
  }
  return new Response(bytes, { headers: isWasm ? { "content-type": "application/wasm" } : {} });
}
