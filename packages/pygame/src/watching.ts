/**
 * Who is in front of a game's window: the run's setting `game`. With none, a game ends where its
 * loop begins. Either way of watching gets an event for each frame.
 */
export type Watching =
  | {
      /** The game waits for real, and asks the question `controls`, which `Controls` answers. */
      readonly live: true;
    }
  | {
      /** Time is virtual. */
      readonly live: false;
      /** Whether frames carry what was drawn, or are only to be counted. */
      readonly records: boolean;
      /** Whether each arrow is held in turn. Otherwise nothing is pressed. */
      readonly tours?: boolean | undefined;
      /** The game is stopped after so many frames, or so many of its own seconds. */
      readonly frames?: number | undefined;
      readonly seconds?: number | undefined;
    };
