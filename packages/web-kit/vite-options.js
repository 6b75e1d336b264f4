import react from "@vitejs/plugin-react";

/**
 * How the site is built, and a single playground for its tests.
 * @type {import("vite").UserConfig}
 */
export default {
  // Relative addresses let the site live under any sub-path.
  base: "./",
  plugins: [react()],
  build: {
    // Lowering `light-dark()` for older browsers would break it in inline styles.
    target: ["chrome123", "firefox120", "safari17.5"],
    // Models print the names of their own classes.
    rolldownOptions: { output: { keepNames: true } },
  },
};
