import type { Program } from "./program.ts";
import type { PythonFiles } from "./protocol.ts";

/** Python packages that are loaded, and handed to the sandbox, only when they are wanted. */
export interface Library {
  /** A program that has this word in it wants the library, and so does a driver of this name. */
  readonly name: string;
  files(): Promise<PythonFiles>;
}

export async function filesFor(
  { runtime, source, files = {} }: Program,
  driver: string,
  libraries: readonly Library[],
): Promise<PythonFiles> {
  const texts = [driver, source, ...Object.values(files)];
  const wanted = libraries.filter(
    ({ name }) =>
      runtime === "python" && texts.some((text) => typeof text === "string" && text.includes(name)),
  );
  return Object.assign({}, ...(await Promise.all(wanted.map((library) => library.files()))));
}
