/** Made at build time from the names in `exercises/`. */
declare module "virtual:exercises" {
  import type { Phrase } from "@lab/text";
  import type { ComponentType } from "react";

  export interface PlaygroundProps {
    /** The files in the lesson's `samples/`, by name. */
    readonly samples: Readonly<Record<string, string>>;
  }

  export interface Exercise {
    readonly meta: {
      readonly id: string;
      readonly order: number;
      readonly title: Phrase;
      readonly summary: Phrase;
      readonly ideas: readonly Phrase[];
    };
    lesson(): Promise<import("@lab/checker").LessonSource>;
    view(): Promise<{ default: ComponentType<PlaygroundProps> }>;
  }

  export const exercises: readonly Exercise[];
}
