import type { PlaygroundProps } from "virtual:exercises";
import { useState } from "react";
import { Stack } from "../../design/index.ts";
import { FileEditor, Result, sampleFile, useAnswer } from "../../input-file/index.ts";
import { useSay } from "../../language/language.ts";
import styles from "./pie.module.css";
import { Trip } from "./trip.tsx";
import type { Question, Report } from "./worker.ts";

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export default function Pie({ samples }: PlaygroundProps) {
  const say = useSay();
  const sample = {
    recipe: sampleFile(samples, "recipe.txt"),
    shops: sampleFile(samples, "shops.txt"),
  };
  const [files, setFiles] = useState(sample);
  const answer = useAnswer<Question, Report>(startWorker, files);
  const editing = (which: keyof Question) => ({
    file: files[which],
    sample: sample[which],
    fault: answer.fault,
    onChange: (file: Question[typeof which]) => setFiles((now) => ({ ...now, [which]: file })),
  });
  return (
    <Stack>
      <Result answer={answer}>{(report) => <Trip {...report} />}</Result>
      <div className={styles.pair}>
        <FileEditor
          label={say({ ru: "Рецепт", en: "Recipe" })}
          warnings={answer.report?.warnings}
          {...editing("recipe")}
        />
        <FileEditor label={say({ ru: "Магазины", en: "Shops" })} {...editing("shops")} />
      </div>
    </Stack>
  );
}
