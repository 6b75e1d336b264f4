export { readArchive, writeArchive } from "./archive.ts";
export {
  type Content,
  type Draft,
  FORMAT,
  isPath,
  readDraft,
  type Version,
  type Work,
} from "./draft.ts";
export { fromContent, programOf, toContent } from "./program.ts";
