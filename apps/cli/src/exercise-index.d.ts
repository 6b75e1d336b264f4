/** Made at build time from the exercises that the command depends on. */
declare module "virtual:exercises" {
  import type { LessonSource } from "@lab/checker";
  import type { Listed } from "@lab/exercise-index/listed";

  export type Exercise = Listed<LessonSource, import("@lab/cli-kit/context.ts").DefineCommand>;
  export const exercises: readonly Exercise[];
}
