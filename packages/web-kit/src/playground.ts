/** What the default export of an exercise's `web/index.tsx` is given. */
export interface PlaygroundProps {
  /** The files in the lesson's `samples/`, by name. */
  readonly samples: Readonly<Record<string, string>>;
}
