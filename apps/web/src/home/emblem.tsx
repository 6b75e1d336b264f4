const EMBLEMS = import.meta.glob<string>("./emblems/*.svg", { eager: true, import: "default" });

/** An exercise's picture, `emblems/<id>.svg`, or the site's own if it has none. */
export function Emblem({ id, size }: { id: string; size: number }) {
  const source = EMBLEMS[`./emblems/${id}.svg`] ?? "icon.svg";
  return <img src={source} alt="" width={size} height={size} style={{ borderRadius: "22%" }} />;
}
