export { FileEditor } from "./file-editor.tsx";
export { type InputFile, sampleFile } from "./input-file.ts";
export { AndMore, Result } from "./result.tsx";
export { useAnswer } from "./use-answer.ts";
