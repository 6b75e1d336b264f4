export { FileEditor } from "./file-editor.tsx";
export type { InputFile } from "./input-file.ts";
export { AndMore, Result } from "./result.tsx";
export { useAnswer } from "./use-answer.ts";
export { useInputFile } from "./use-input-file.ts";
