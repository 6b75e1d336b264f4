import { seededRandom } from "@lab/random";
import { expect, test } from "vitest";
import { carefulBot, hastyBot, winRate } from "./index.ts";

const sources = () => Array.from({ length: 100 }, (_, seed) => seededRandom(seed));

test("a careful bot wins on every level, and less often on each harder one", () => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map((difficulty) =>
    winRate(carefulBot, difficulty, sources()),
  );
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
  expect(hard).toBeGreaterThan(1 / 3);
});

test("a bot that runs straight for the house usually loses on the hardest", () => {
  expect(winRate(hastyBot, "hard", sources())).toBeLessThan(1 / 3);
});
