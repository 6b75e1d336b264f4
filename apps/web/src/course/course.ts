import type { Course } from "@lab/exercise-index/listed";

const written = document.getElementById("course")?.textContent;

/** The teacher's course, if `lab site` wrote this site. */
export const course: Course | undefined = written ? JSON.parse(written) : undefined;
