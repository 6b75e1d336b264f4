import { exercises } from "./exercises.ts";

/** An exercise's picture, or the site's own if it has none. */
export function Emblem({ id, size }: { id: string; size: number }) {
  const source = exercises.find(({ meta }) => meta.id === id)?.emblem ?? "icon.svg";
  return <img src={source} alt="" width={size} height={size} style={{ borderRadius: "22%" }} />;
}
