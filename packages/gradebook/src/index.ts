export { toCsv } from "./formats/csv.ts";
export { toGradescope } from "./formats/gradescope.ts";
export { toFeedback } from "./formats/html/feedback.tsx";
export { toHtml } from "./formats/html/report.tsx";
export { toJUnit } from "./formats/junit.ts";
export * from "./model.ts";
