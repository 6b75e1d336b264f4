import type { ComponentProps } from "react";

/** A box whose content may not fit. It takes the focus, so that arrow keys can scroll it. */
export function Scroller(props: ComponentProps<"div">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari has no other way to scroll it by keyboard
  return <div tabIndex={0} style={{ overflow: "auto" }} {...props} />;
}
