import { ahead } from "@lab/arcade";
import { expect, test } from "vitest";
import { Player } from "./index.ts";

/** Where the player ends up in an open field. A stride is 24 ticks. */
function walk(arrowAt) {
  const player = new Player({ start: { x: 0, y: 0 }, next: ahead });
  for (let tick = 0; tick < 240; tick++) player.tick(arrowAt(tick));
  return player.position;
}

test.each([
  ["a tap in a terminal", (tick) => tick === 0, 1],
  ["a slow tap in a browser", (tick) => tick < 22, 1],
  ["two quick taps", (tick) => tick === 0 || tick === 15, 2],
  ["a key held for 0.5 s in a browser", (tick) => tick < 60, 3],
  ["a key repeated for 0.5 s by a terminal", (tick) => tick <= 60 && tick % 4 === 0, 3],
])("%s goes as far as it was meant to", (_, isDown, cells) => {
  expect(walk((tick) => (isDown(tick) ? "right" : undefined))).toEqual({ x: cells, y: 0 });
});

test("a turn tapped in mid-stride is taken when the stride ends", () => {
  expect(walk((tick) => ({ 0: "right", 5: "down" })[tick])).toEqual({ x: 1, y: 1 });
});
