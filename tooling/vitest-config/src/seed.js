import fc from "fast-check";

// Every property test sees the same inputs on every run, so a cached pass is a real pass.
fc.configureGlobal({ seed: 20_260_101 });
