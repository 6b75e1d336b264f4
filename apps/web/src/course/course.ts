import type { Course } from "@lab/exercise-index/listed";

const written = document.getElementById("course")?.textContent;

/** The teacher's course, if `lab site` wrote this site. */
export const course: Course | undefined = written ? JSON.parse(written) : undefined;

/** Storage is one for a whole host, so a course keeps its own under its address. */
export const siteScope: string = course ? `${new URL(".", location.href).pathname}:` : "";
