export { type Change, changesAt, stepsThatChange } from "./changes.ts";
export { HEAD, type Rectangle, ROW } from "./geometry.ts";
export { type Layout, layOut } from "./layout.ts";
export { type Name, namesIn } from "./names.ts";
export { type RecordOptions, record } from "./record.ts";
export { type Arrow, type Scene, sceneOf } from "./scene.ts";
export { type Box, type Picture, pictureAt, type Row, type Step, type Trace } from "./trace.ts";
