export { type NodeHostOptions, nodeHost } from "./host.ts";
export { makeFolder } from "./make-folder.ts";
