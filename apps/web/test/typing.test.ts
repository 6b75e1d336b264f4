import { siteInOneTab } from "@lab/web-kit/testing/site.ts";
import { typeAtRandom } from "@lab/web-kit/testing/typing.ts";
import { test } from "vitest";
import { RETURNING } from "./harness/returning.ts";
import { SCENES } from "./harness/scenes.ts";

const visit = siteInOneTab(RETURNING);

test.each(SCENES)(
  "$name comes out as it was typed, key by key",
  { timeout: 600_000 },
  async (scene) => {
    await typeAtRandom(await visit(scene.route), scene);
  },
);
