import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { budget } from "./build/budget.ts";
import { exercises } from "./build/exercises.ts";
import { offline } from "./build/offline.ts";
import { runtime } from "./build/runtime.ts";

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: "./",
  plugins: [react(), exercises(), runtime(), offline(), budget(150_000)],
  build: {
    // Lowering `light-dark()` for older browsers would break it in inline styles.
    target: ["chrome123", "firefox120", "safari17.5"],
    // Models print the names of their own classes.
    rolldownOptions: { output: { keepNames: true } },
  },
});
