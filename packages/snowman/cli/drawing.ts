import type { Context } from "@lab/cli-kit/context.ts";
import { drawMore } from "@lab/cli-kit/terminal/more.ts";
import { describeLength, type Snowman } from "@lab/snowman";

const MAX_DRAWN = 8;
const MAX_COLUMNS = 78;
const GAP = 2;

/** A character is two square dots, one above the other. */
const MAX_DOTS_HIGH = 36;
const MIN_CM_A_DOT = 4;

/** How many dots wide the snowman is on each line of dots, from the ground up. */
function silhouette({ balls }: Snowman, cmADot: number): number[] {
  const widths: number[] = [];
  let ground = 0;
  for (const { radius, diameter } of balls) {
    const heightOfNext = () => (widths.length + 0.5) * cmADot - ground;
    while (heightOfNext() < diameter) {
      const half = Math.sqrt(radius ** 2 - (heightOfNext() - radius) ** 2);
      widths.push(1 + 2 * Math.floor(half / cmADot));
    }
    ground += diameter;
  }
  return widths.length > 0 ? widths : [1];
}

/** Lines of one width, from the label under the ground up. */
function figure(snowman: Snowman, cmADot: number, label: string): string[] {
  const widths = silhouette(snowman, cmADot);
  const columns = Math.max(label.length, ...widths) + GAP;
  const centred = (text: string) => text.padStart((columns + text.length) >> 1).padEnd(columns);
  const eyeRow = Math.floor((snowman.height - snowman.top.radius) / cmADot / 2);
  const rows = Array.from({ length: Math.ceil(widths.length / 2) }, (_, row) => {
    const [lower = 0, upper = 0] = widths.slice(2 * row);
    const solid = Math.min(lower, upper);
    if (solid === 0) return "▄".repeat(lower);
    const edge = (lower > upper ? "▄" : "▀").repeat(Math.abs(lower - upper) / 2);
    const cheek = "█".repeat(Math.max(0, solid - 3) / 2);
    return edge + (row === eyeRow && cheek ? `${cheek}▀█▀${cheek}` : "█".repeat(solid)) + edge;
  });
  return [centred(label), "─".repeat(columns), ...rows.map(centred)];
}

/** The first few snowmen side by side and to one scale, each with its height under it. */
export function drawSnowmen(snowmen: readonly Snowman[], context: Context): string[] {
  if (snowmen.length === 0) return [];
  const first = snowmen.slice(0, MAX_DRAWN);
  const cmADot = Math.max(MIN_CM_A_DOT, ...first.map(({ height }) => height / MAX_DOTS_HIGH));
  let columns = 0;
  const figures = first
    .map((snowman) => figure(snowman, cmADot, context.say(describeLength(snowman.height))))
    .filter(([label = ""]) => {
      columns += label.length;
      return columns <= MAX_COLUMNS;
    });
  const rows = Array.from({ length: Math.max(...figures.map(({ length }) => length)) }, (_, row) =>
    figures
      .map((lines) => lines[row] ?? " ".repeat(lines[0]?.length ?? 0))
      .join("")
      .trimEnd(),
  );
  return [...rows.reverse(), ...drawMore(snowmen.length - figures.length, context), ""];
}
