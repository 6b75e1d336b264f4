export { readClass } from "./class-folder.ts";
