import { exerciseIndex, MODULE_ID } from "@lab/exercise-index";
import type { Plugin } from "vite";

/** Provides `virtual:exercises`: one exercise for each folder in `src/exercises`. */
export function exercises(): Plugin {
  return {
    name: "exercises",
    resolveId: (id) => (id === MODULE_ID ? `\0${id}` : null),
    load: (id) => (id === `\0${MODULE_ID}` ? exerciseIndex("src/exercises") : null),
  };
}
