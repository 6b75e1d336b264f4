/** Made at build time from the names in `exercises/`. */
declare module "virtual:exercises" {
  import type { LessonSource } from "@lab/checker";
  import type { Listed } from "@lab/exercise-index/listed";

  export type Exercise = Listed<LessonSource, import("./context.ts").DefineCommand>;
  export const exercises: readonly Exercise[];
}
