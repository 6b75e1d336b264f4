/** Made at build time from the names in `exercises/`. */
declare module "virtual:exercises" {
  import type { Phrase } from "@lab/text";

  export interface Exercise {
    readonly meta: {
      readonly id: string;
      readonly order: number;
      readonly title: Phrase;
      readonly summary: Phrase;
      readonly ideas: readonly Phrase[];
      readonly declares: readonly string[];
    };
    lesson(): Promise<import("@lab/checker").LessonSource>;
    view(): Promise<{ default: import("./context.ts").DefineCommand }>;
  }

  export const exercises: readonly Exercise[];
}
