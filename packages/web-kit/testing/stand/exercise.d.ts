declare module "exercise:playground" {
  const Playground: import("react").ComponentType<
    import("../../src/playground.ts").PlaygroundProps
  >;
  export default Playground;
}

declare module "exercise:lesson" {
  export const files: Readonly<Record<string, string>>;
}
