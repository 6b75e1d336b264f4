// tsup.config.js makes these.

declare module "built:python" {
  const files: Readonly<Record<string, string>>;
  export default files;
}

declare module "built:script" {
  const script: string;
  export default script;
}
