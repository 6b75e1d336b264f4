/** Made at build time from the names in `exercises/`. */
declare module "virtual:exercises" {
  import type { LessonSource } from "@lab/checker";
  import type { Listed } from "@lab/exercise-index/listed";
  import type { ComponentType } from "react";

  export interface PlaygroundProps {
    /** The files in the lesson's `samples/`, by name. */
    readonly samples: Readonly<Record<string, string>>;
  }

  export type Exercise = Listed<LessonSource, ComponentType<PlaygroundProps>>;
  export const exercises: readonly Exercise[];
}
