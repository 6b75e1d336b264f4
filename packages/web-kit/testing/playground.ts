import type { Page } from "playwright-core";
import { expect } from "vitest";

/** An English page's playground, with a way to press its buttons and to await what it says. */
export function playgroundOn(page: Page) {
  const playground = page.getByRole("region", { name: "Playground" });
  return {
    page,
    playground,
    press: (name: string | RegExp) => playground.getByRole("button", { name, exact: true }).click(),
    shown: (role: "status" | "alert") =>
      expect.poll(() => playground.getByRole(role).textContent()),
  };
}
