export { openDownload, readClass } from "./class-folder.ts";
