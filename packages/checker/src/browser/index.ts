export { type BrowserHostOptions, browserHost } from "@lab/runtime/browser";
