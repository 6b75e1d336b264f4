import options from "@lab/web-kit/vite-options";
import { mergeConfig } from "vite";
import { budget } from "./build/budget.ts";
import { exercises } from "./build/exercises.ts";
import { offline } from "./build/offline.ts";
import { runtime } from "./build/runtime.ts";

export default mergeConfig(options, {
  plugins: [exercises(), runtime(), offline(), budget(150_000)],
});
