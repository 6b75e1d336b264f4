/** Made at build time from the exercises that the site depends on. */
declare module "virtual:exercises" {
  import type { LessonSource } from "@lab/checker";
  import type { Listed } from "@lab/exercise-index/listed";
  import type { PlaygroundProps } from "@lab/web-kit/playground.ts";
  import type { ComponentType } from "react";

  export type Exercise = Listed<LessonSource, ComponentType<PlaygroundProps>> & {
    /** The address of its picture. */
    readonly emblem: string;
  };
  export const exercises: readonly Exercise[];
}
