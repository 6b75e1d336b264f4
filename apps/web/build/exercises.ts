import { exerciseIndex, MODULE_ID } from "@lab/exercise-index";
import type { Plugin } from "vite";

const PLAYGROUND = /([^/\\]+)[/\\]web[/\\]index\.tsx$/;

/** Provides `virtual:exercises`: the exercises that the site depends on. */
export function exercises(): Plugin {
  return {
    name: "exercises",
    resolveId: (id) => (id === MODULE_ID ? `\0${id}` : null),
    load: (id) =>
      id === `\0${MODULE_ID}` ? exerciseIndex("web/index.tsx", { emblem: "web/emblem.svg" }) : null,
    // Each playground's script is named for its exercise, and not for its folder, `web`.
    outputOptions: (options) => ({
      ...options,
      chunkFileNames: ({ facadeModuleId }) =>
        `assets/${PLAYGROUND.exec(facadeModuleId ?? "")?.[1] ?? "[name]"}-[hash].js`,
    }),
  };
}
