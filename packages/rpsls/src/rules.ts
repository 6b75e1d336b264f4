import type { Phrase } from "@lab/text";
import { type Choice, choiceNamed } from "./choices.ts";

/** An arrow of the diagram, from the winner to the loser. */
export interface Rule {
  readonly winner: Choice;
  readonly loser: Choice;
  readonly sentence: Phrase;
}

function rule(winner: string, loser: string, ru: string, en: string): Rule {
  return { winner: choiceNamed(winner), loser: choiceNamed(loser), sentence: { ru, en } };
}

/** The ten rules in words. They explain a result; arithmetic decides it. */
export const RULES: readonly Rule[] = [
  rule("scissors", "paper", "Ножницы режут бумагу", "Scissors cut paper"),
  rule("paper", "rock", "Бумага заворачивает камень", "Paper covers rock"),
  rule("rock", "lizard", "Камень давит ящерицу", "Rock crushes lizard"),
  rule("lizard", "Spock", "Ящерица травит Спока", "Lizard poisons Spock"),
  rule("Spock", "scissors", "Спок ломает ножницы", "Spock smashes scissors"),
  rule("scissors", "lizard", "Ножницы отрезают голову ящерице", "Scissors decapitate lizard"),
  rule("lizard", "paper", "Ящерица ест бумагу", "Lizard eats paper"),
  rule("paper", "Spock", "Бумага содержит улики против Спока", "Paper disproves Spock"),
  rule("Spock", "rock", "Спок испаряет камень", "Spock vaporises rock"),
  rule("rock", "scissors", "Камень затупляет ножницы", "Rock blunts scissors"),
];
