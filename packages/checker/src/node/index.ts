export { folderFiles } from "./folder-files.ts";
export type { NodeHostOptions } from "@lab/runtime/node";
export { nodeHost } from "./host.ts";
export { readLessonFolder } from "./lesson-folder.ts";
