#!/usr/bin/env node
// TypeScript 7's `tsc`, under a name that a package's own TypeScript 6 does not hide.
await import(new URL("bin/tsc", import.meta.resolve("typescript-native/package.json")).href);
