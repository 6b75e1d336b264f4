export { toCsv } from "./formats/csv.ts";
export { toGradescope } from "./formats/gradescope.ts";
export { toHtml } from "./formats/html/page.ts";
export { toJson } from "./formats/json.ts";
export { toJUnit } from "./formats/junit.ts";
export { type GradeOptions, grade } from "./grade.ts";
export type { Gradebook, Row } from "./gradebook.ts";
export type { Entry } from "./intake/entry.ts";
export {
  findSubmissions,
  type Intake,
  type Skipped,
  type Submission,
} from "./intake/submissions.ts";
export { readZip } from "./intake/zip.ts";
export type { Choose, Chosen } from "./mark.ts";
export { type Bin, type Stumble, type Summary, summarize } from "./summary.ts";
export { commentOn, STATUS_WORDS } from "./wording.ts";
