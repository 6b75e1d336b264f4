import { expect, test } from "vitest";
import { checking } from "./checking.ts";

test("a whole run that never ends is out of time at its line, wherever the limit falls", async () => {
  for (const blockSeconds of [0.1, 0.1001, 0.10015, 0.13]) {
    const { first } = await checking("python")(
      "print(1)\nwhile True: pass",
      "#!program\n# check\nlab.run({'in.txt': ''})",
      { limits: { blockSeconds } },
    );
    expect(first).toMatchObject({ line: 2, message: expect.stringContaining("Out of time") });
  }
});
