import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Fails the build if the home page's scripts come to more than `limit` bytes, gzipped. */
export function budget(limit: number): Plugin {
  return {
    name: "budget",
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      // The service worker's client is imported lazily, but on every page.
      const home = new Set(
        chunks.filter(({ isEntry, name }) => isEntry || name.startsWith("workbox")),
      );
      for (const { imports } of home) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) home.add(chunk);
      }
      const size = [...home].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const report = `the home page loads ${size} bytes of gzipped JavaScript; the limit is ${limit}`;
      if (size > limit) this.error(report);
      this.info(report);
    },
  };
}
