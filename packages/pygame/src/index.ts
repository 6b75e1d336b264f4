export { explainNoFrame, type WindowState, windowAfter } from "./first-frame.ts";
export { type Frame, frameIn, type Op } from "./frame.ts";
export { pygame } from "./library.ts";
export { MAX_PACKED_BYTES, MAX_UNPACKED_BYTES, Recorder, Recording } from "./recording.ts";
export { Takes } from "./takes.ts";
export type { Watching } from "./watching.ts";
