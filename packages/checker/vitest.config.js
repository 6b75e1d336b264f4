import config from "@lab/vitest-config";
import { driver } from "./build-driver.js";

export default {
  ...config,
  plugins: [
    {
      name: "driver",
      resolveId: (id) => (id === "virtual:driver" ? "\0driver" : null),
      load: async (id) =>
        id === "\0driver" ? `export default ${JSON.stringify(await driver())}` : null,
    },
  ],
};
