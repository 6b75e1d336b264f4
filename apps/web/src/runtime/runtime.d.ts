/** Made at build time from the runtime's sandbox folder. */
declare module "virtual:runtime" {
  const runtime: {
    /** Relative to the page, with a slash at its end. */
    readonly folder: string;
    /** How much each language downloads when it starts. */
    readonly bytes: Readonly<Record<import("@lab/checker").RuntimeName, number>>;
  };
  export default runtime;
}
