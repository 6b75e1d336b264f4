/// <reference path="./built.d.ts" />

/** The Python packages `pygame` and `playtest`, as a library of the runtime's. */
export const pygame = {
  name: "pygame",
  files: async (): Promise<Readonly<Record<string, string>>> =>
    (await import("built:python")).default,
};
