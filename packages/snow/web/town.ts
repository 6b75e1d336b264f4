// What stands still: the sky, the far town, the walls and the shelter under each roof.
import type { Field, Wall } from "@lab/snow";
import type { Pen } from "@lab/web-kit/game/scene.ts";

export const SNOW = "#f2f6ff";

function drawSky(pen: Pen, { width, height }: Field): void {
  const sky = pen.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, "#141a45");
  sky.addColorStop(1, "#454a94");
  pen.fillStyle = sky;
  pen.fillRect(-1, -1, width + 2, height + 2);
  pen.fillStyle = "#f0dfa0";
  pen.fill(new Path2D(`M${width * 0.7} .6a.6 .6 0 1 0 .6 .8a.52 .52 0 0 1-.6-.8`));
  for (let block = 0; block * 1.5 < width; block++) {
    const [left, top] = [block * 1.5 - 0.5, height - 2.4 - ((block * 7) % 5) * 0.5];
    pen.fillStyle = "#272c68";
    pen.fillRect(left, top, 1.42, height);
    pen.fillStyle = "#ffd98a22";
    for (let pane = 0; pane < 12; pane++) {
      if ((pane * 5 + block * 3) % 7 > 2) continue;
      pen.fillRect(
        left + 0.22 + (pane % 3) * 0.38,
        top + 0.3 + Math.floor(pane / 3) * 0.5,
        0.2,
        0.26,
      );
    }
  }
}

function drawShelter(pen: Pen, { from, to }: Wall, ground: number): void {
  const light = pen.createLinearGradient(0, from.y, 0, ground);
  light.addColorStop(0, "#fff0b844");
  light.addColorStop(0.3, "#fff0b818");
  light.addColorStop(1, "#fff0b80c");
  pen.fillStyle = light;
  pen.fillRect(from.x, from.y, to.x - from.x, ground - from.y);
}

function drawWall(pen: Pen, { from, to, isHorizontal }: Wall): void {
  const stroke = (colour: string, width: number, lift = 0) => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.beginPath();
    pen.moveTo(from.x, from.y - lift);
    pen.lineTo(to.x, to.y - lift);
    pen.stroke();
  };
  stroke("#c9775a", 0.2);
  if (isHorizontal) {
    stroke(SNOW, 0.14, 0.11);
    return;
  }
  pen.fillStyle = "#7d4437";
  for (let y = from.y + 0.25; y < to.y; y += 0.25) pen.fillRect(from.x - 0.1, y, 0.2, 0.03);
}

export function drawTown(pen: Pen, field: Field): void {
  const ground = field.height - 0.5;
  drawSky(pen, field);
  for (const wall of field.walls) if (wall.isHorizontal) drawShelter(pen, wall, ground);
  for (const wall of field.walls) drawWall(pen, wall);
  pen.fillStyle = SNOW;
  pen.fillRect(-1, ground, field.width + 2, 1);
}
