type Phrase = Readonly<Record<"ru" | "en", string>>;

/** One row of the index. `Lesson` is the exercise's `./lesson`, and `View` the app's own part. */
export interface Listed<Lesson, View> {
  readonly meta: {
    readonly id: string;
    readonly order: number;
    readonly title: Phrase;
    readonly summary: Phrase;
    readonly ideas: readonly Phrase[];
    readonly declares: readonly string[];
    readonly methods: readonly string[];
    readonly mentions?: readonly string[];
  };
  lesson(): Promise<Lesson>;
  view(): Promise<{ default: View }>;
}
