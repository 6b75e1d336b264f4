/** Globals of Node or of a page that QuickJS lacks. */
export const ABSENT_GLOBALS = new Set(
  `AbortController AbortSignal Atomics atob Blob btoa Buffer Bun crypto CustomEvent Deno document
  DOMException Event EventTarget fetch FormData Headers HTMLElement localStorage MessageChannel
  navigator ReadableStream Request requestAnimationFrame Response TextDecoder TextEncoder URL
  URLSearchParams WebAssembly WebSocket window Worker`.split(/\s+/),
);
