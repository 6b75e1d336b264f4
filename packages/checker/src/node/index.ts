export { folderFiles } from "./folder-files.ts";
export { type NodeHostOptions, nodeHost } from "./host.ts";
export { readLessonFolder } from "./lesson-folder.ts";
