import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { test } from "vitest";

test("every command takes what its snapshot says", () => expectUsage([]));
