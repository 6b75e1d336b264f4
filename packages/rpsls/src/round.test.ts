import { expect, test } from "vitest";
import { Match, nameToNumber, numberToName, Round, rpsls } from "./index.ts";

const NAMES = ["камень", "Спок", "бумага", "ящерица", "ножницы"];
const VERBS = {
  "ножницы бумага": "режут",
  "бумага камень": "заворачивает",
  "камень ящерица": "давит",
  "ящерица Спок": "травит",
  "Спок ножницы": "ломает",
  "ножницы ящерица": "отрезают голову",
  "ящерица бумага": "ест",
  "бумага Спок": "улики против",
  "Спок камень": "испаряет",
  "камень ножницы": "затупляет",
};

test("names and numbers go together as the statement lists them", () => {
  expect(NAMES.map(nameToNumber)).toEqual([0, 1, 2, 3, 4]);
  expect([0, 1, 2, 3, 4].map((number) => numberToName(number))).toEqual(NAMES);
  expect(["ROCK", " спок ", "Paper", "ЯЩЕРИЦА", "scissors"].map(nameToNumber)).toEqual([
    0, 1, 2, 3, 4,
  ]);
});

test.each(NAMES.flatMap((a) => NAMES.map((b) => [a, b])))(
  "%s against %s ends as the rules in words say",
  (player, computer) => {
    const [wins, loses] = [VERBS[`${player} ${computer}`], VERBS[`${computer} ${player}`]];
    const round = new Round(player, computer);
    expect(round.outcome).toBe(wins ? "win" : loses ? "lose" : "draw");
    expect(round.rule?.winner.name.ru).toBe(wins ? player : loses && computer);
    expect(round.result.ru).toContain(wins ?? loses ?? "Ничья");
  },
);

test("a round prints an empty line, both choices and the result", () => {
  expect(String(rpsls("спок", () => 0)).split("\n")).toEqual([
    "",
    "Выбор игрока: Спок",
    "Выбор компьютера: камень",
    "Спок испаряет камень. Игрок выигрывает!",
  ]);
});

test("each of the computer's choices takes a fifth of the chances", () => {
  const picks = Array.from({ length: 100 }, (_, n) => rpsls("rock", () => (n + 0.5) / 100));
  expect(picks.map(({ computer }) => computer.name.ru)).toEqual(
    NAMES.flatMap((name) => Array(20).fill(name)),
  );
});

test("an unknown name is an error that lists the five", () => {
  expect(() => rpsls("колодец")).toThrow(NAMES.join(", "));
});

test.each([-1, 5, 0.5])("%d has no name", (number) => {
  expect(() => numberToName(number)).toThrow(/^number must be/);
});

test("a match keeps the score", () => {
  const rounds = ["lizard", "scissors", "paper", "rock"].map((name) => new Round("rock", name));
  const match = rounds.reduce((played, round) => played.add(round), new Match());
  expect(match.score.en).toBe("Player 2 : 1 Computer (draws: 1)");
});

test("a match does not change with the list that it was made from", () => {
  const rounds = [new Round("rock", "rock")];
  const match = new Match(rounds);
  rounds.pop();
  expect(match.count("draw")).toBe(1);
});
