import { type ComponentProps, type ReactNode, useState } from "react";
import { useSetting } from "./setting.ts";

/** A line that opens to show more. */
export function Fold({
  summary,
  children,
  ...rest
}: ComponentProps<"details"> & { summary: ReactNode }) {
  const { medium } = useSetting();
  const [isDrawn, setDrawn] = useState(medium !== "page");
  return (
    <details onToggle={() => setDrawn(true)} {...rest}>
      {summary}
      {isDrawn && children}
    </details>
  );
}
