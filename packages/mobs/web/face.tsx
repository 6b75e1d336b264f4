import type { Kind } from "./kinds.ts";

function pixels(face: string, mark: string): string {
  const marks = [...face.replaceAll(" ", "")];
  return marks
    .map((each, at) => (each === mark ? `M${at % 8} ${Math.floor(at / 8)}h1v1h-1z` : ""))
    .join("");
}

export function Face({ kind, size }: { kind: Kind; size: number }) {
  const [skin, shade, feature] = kind.colors;
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 8 8"
      width={size}
      height={size}
      shapeRendering="crispEdges"
    >
      <rect width="8" height="8" fill={skin} />
      <path d={pixels(kind.face, "+")} fill={shade} />
      <path d={pixels(kind.face, "#")} fill={feature} />
    </svg>
  );
}
