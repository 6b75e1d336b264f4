import type { PlaygroundProps } from "virtual:exercises";
import { useState } from "react";
import { Stack } from "../../design/index.ts";
import {
  FileEditor,
  type InputFile,
  Result,
  sampleFile,
  useAnswer,
} from "../../input-file/index.ts";
import { useSay } from "../../language/language.ts";
import { Work } from "./work.tsx";
import type { Report } from "./worker.ts";

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export default function Snowmen({ samples }: PlaygroundProps) {
  const say = useSay();
  const sample = sampleFile(samples, "snowman.txt");
  const [file, setFile] = useState(sample);
  const answer = useAnswer<InputFile, Report>(startWorker, file);
  return (
    <Stack>
      <Result answer={answer}>{(report) => <Work {...report} />}</Result>
      <FileEditor
        label={say({ ru: "Команды", en: "Commands" })}
        {...{ file, sample }}
        fault={answer.fault}
        warnings={answer.report?.warnings}
        onChange={setFile}
      />
    </Stack>
  );
}
