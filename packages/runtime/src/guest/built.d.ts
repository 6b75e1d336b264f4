// Both are made at build time, by build-runtime.js.

/** The text of each file in `python/harness/`, by name. */
declare module "harness:python" {
  const files: Readonly<Record<string, string>>;
  export default files;
}

/** `typescript/harness/` as one script, whose value is its `perform` function. */
declare module "harness:typescript" {
  const script: string;
  export default script;
}
