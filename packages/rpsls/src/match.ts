import type { Phrase } from "@lab/text";
import type { Outcome, Round } from "./round.ts";

/** The rounds played so far. */
export class Match {
  readonly rounds: readonly Round[];

  constructor(rounds: Iterable<Round> = []) {
    this.rounds = [...rounds];
  }

  /** A new match with one more round. */
  add(round: Round): Match {
    return new Match([...this.rounds, round]);
  }

  /** How many rounds ended this way for the player. */
  count(outcome: Outcome): number {
    return this.rounds.filter((round) => round.outcome === outcome).length;
  }

  /** The running score, in words. */
  get score(): Phrase {
    const [won, lost, drawn] = [this.count("win"), this.count("lose"), this.count("draw")];
    return {
      ru: `Игрок ${won} : ${lost} Компьютер (ничьих: ${drawn})`,
      en: `Player ${won} : ${lost} Computer (draws: ${drawn})`,
    };
  }
}
