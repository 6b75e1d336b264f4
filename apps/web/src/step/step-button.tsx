import type { Program } from "@lab/runtime";
import { Button } from "@lab/web-kit/design/index.ts";
import { useSay } from "@lab/web-kit/language/language.ts";
import { lazy, Suspense, useState } from "react";
import type { Subject } from "./use-recording.ts";

const Stepper = lazy(() => import("./stepper.tsx"));

interface StepButtonProps {
  program: Program;
  /** A failed check's "Try it", at which the steps then start. */
  example?: string | undefined;
}

/** Opens the stepper on a Python program, as it is at that moment. */
export function StepButton({ program, example }: StepButtonProps) {
  const say = useSay();
  const [subject, setSubject] = useState<Subject>();
  if (program.runtime !== "python") return null;
  return (
    <>
      <Button
        icon="next"
        data-action={example ? "step-example" : "step"}
        onClick={() => setSubject({ program, example })}
      >
        {example
          ? say({ ru: "Пример по шагам", en: "Step through the example" })
          : say({ ru: "По шагам", en: "Step" })}
      </Button>
      <Suspense>
        {subject && <Stepper subject={subject} onClose={() => setSubject(undefined)} />}
      </Suspense>
    </>
  );
}
