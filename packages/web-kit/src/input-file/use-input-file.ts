import { useState } from "react";
import type { InputFile } from "./input-file.ts";

/** By role. A file outlives its playground, so that a look at another page does not lose it. */
const kept = new Map<string, InputFile>();

export interface Editing {
  readonly file: InputFile;
  readonly sample: InputFile;
  onChange(file: InputFile): void;
}

/** A file that starts as the sample of this name. */
export function useInputFile(samples: Readonly<Record<string, string>>, name: string): Editing {
  const sample = { role: name, name, content: samples[name] ?? "" };
  const [file, setFile] = useState(kept.get(name) ?? sample);
  return {
    file,
    sample,
    onChange(next) {
      kept.set(name, next);
      setFile(next);
    },
  };
}
