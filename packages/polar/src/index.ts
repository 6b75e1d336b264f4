export { Point, TOLERANCE } from "./point.ts";
