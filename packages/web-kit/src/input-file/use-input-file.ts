import { useStore } from "@nanostores/react";
import { use, useMemo } from "react";
import type { InputFile } from "./input-file.ts";
import { filesLoaded, keepFile, keptFiles } from "./kept-files.ts";

export interface Editing {
  readonly file: InputFile;
  readonly sample: InputFile;
  onChange(file: InputFile): void;
}

/** A file that starts as the sample of this name. Once changed, it is kept between visits. */
export function useInputFile(samples: Readonly<Record<string, string>>, name: string): Editing {
  use(filesLoaded);
  const content = samples[name] ?? "";
  const sample = useMemo(() => ({ role: name, name, content }), [name, content]);
  return {
    file: useStore(keptFiles)[name] ?? sample,
    sample,
    onChange: (file) => keepFile(name, file === sample ? undefined : file),
  };
}
