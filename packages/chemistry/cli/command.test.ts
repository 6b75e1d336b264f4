import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

test("with no arguments, an acid meets a base", () => {
  expect(lab(["run", "chemistry"]).stdout).toMatch(/Acid +\+ +Base +→ +Salt +\+ +Water/);
});

test("names are read in any case and either language, and JSON keeps the statement's", () => {
  const { json } = lab(["run", "chemistry", "ОСНОВАНИЕ", "methylorange", "--json"]);
  expect(json()).toEqual({ products: ["Метилоранж(жёлтый)"] });
});

test.each([
  [["salt", "salt"], /^Salt \+ Salt: there is no such reaction/],
  [["acid"], /two reagents/],
  [["acid", "litmos"], /Did you mean litmus/],
])("%j is refused with its reason", (args, reason) => {
  expect(lab(["run", "chemistry", ...args])).toMatchObject(refusal(reason));
});

test("it takes what its snapshot says", () => expectUsage(["run", "chemistry"]));
