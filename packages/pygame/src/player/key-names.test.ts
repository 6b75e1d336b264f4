import { expect, test } from "vitest";
import { keyName } from "./key-names.ts";

test("a key has the name that pygame.key.name gives it", () => {
  const codes = ["KeyW", "Digit1", "ArrowUp", "Enter", "Space", "Numpad4", "ControlLeft", "F2"];
  expect(codes.map(keyName)).toEqual(["w", "1", "up", "return", "space", "[4]", "left ctrl", "f2"]);
});
