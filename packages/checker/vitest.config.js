import config from "@lab/vitest-config";
import { driverModule } from "./build-driver.js";

export default {
  ...config,
  plugins: [
    {
      name: "driver",
      resolveId: (id) => (id === "virtual:driver" ? "\0driver" : null),
      load: (id) => (id === "\0driver" ? driverModule() : null),
    },
  ],
};
