import type { Frame, Op } from "../frame.ts";
import { Assets } from "./assets.ts";
import { drawShape } from "./shapes.ts";
import { Sheet } from "./sheet.ts";
import { write } from "./text.ts";

/** All of a game's surfaces together: 512 MB. What is drawn on any further one is lost. */
const MAX_PIXELS = 2 ** 27;

/** Carries out a game's display lists, and shows its window on a canvas. */
export class Screen {
  /** The window's title. */
  caption = "";
  /** In a replay, the name of the key that is held. */
  keys = "";
  readonly #canvas: HTMLCanvasElement;
  readonly #assets = new Assets();
  readonly #sheets = new Map<number, Sheet>();
  #pixels = 0;
  #painted = Promise.resolve();

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** Frames are painted in the order given. One that is only passed through need not be `shown`. */
  paint({ ops, shown }: Frame): Promise<void> {
    this.#painted = this.#painted.then(async () => {
      for (const op of ops) {
        try {
          const decoding = op[0] !== "show" || shown ? this.#perform(op) : undefined;
          if (decoding) await decoding;
        } catch {
          // A canvas refuses such things as a negative radius, which only a forged op has.
        }
      }
    });
    return this.#painted;
  }

  /** Frees all that the game has made. The canvas keeps its last picture. */
  release(): Promise<void> {
    this.#painted = this.#painted.then(() => {
      for (const id of this.#sheets.keys()) this.#free(id);
      this.#assets.release();
      this.keys = "";
    });
    return this.#painted;
  }

  #perform(op: Op): Promise<void> | void {
    switch (op[0]) {
      case "new": {
        const [, id, width, height, hasAlpha] = op;
        if (Math.min(width, height) < 0 || this.#pixels + width * height > MAX_PIXELS) return;
        return this.#keep(id, new Sheet([0, 0, width, height], hasAlpha > 0));
      }
      case "view": {
        const [, id, parent, ...box] = op;
        const whole = this.#sheets.get(parent);
        return whole && this.#keep(id, new Sheet(box, true, whole));
      }
      case "free":
        return this.#free(op[1]);
      case "asset":
        return this.#assets.add(op[1], op[2]);
      case "caption":
      case "keys":
        this[op[0]] = op[1];
        return;
      case "cursor":
        this.#canvas.style.cursor = op[1] ? "" : "none";
        return;
      default: {
        const sheet = this.#sheets.get(op[1]);
        return sheet && this.#change(sheet, op);
      }
    }
  }

  #change(sheet: Sheet, op: Op): Promise<void> | void {
    switch (op[0]) {
      case "circle":
      case "rect":
      case "ellipse":
      case "rounded":
      case "arc":
      case "polygon":
      case "lines":
        return sheet.ink(op[2], (context) => drawShape(context, op));
      case "blit": {
        const source = this.#sheets.get(op[2]);
        return source && sheet.blit(source, op[3], op[4], [0, 0, source.width, source.height]);
      }
      case "blend": {
        const [, , id, x, y, left, top, width, height, flag] = op;
        const source = this.#sheets.get(id);
        return source && sheet.blend(source, x, y, [left, top, width, height], flag);
      }
      case "paste": {
        const [, , id, zoomX, zoomY, degrees, smooth] = op;
        const source = this.#sheets.get(id);
        return source && sheet.paste(source, zoomX, zoomY, degrees, smooth > 0);
      }
      case "picture":
        return this.#assets.picture(op[2]).then((picture) => {
          if (picture) sheet.change((context) => context.drawImage(picture, 0, 0));
        });
      case "text":
        return write(sheet, op, this.#assets);
      case "style":
        return sheet.restyle(op[2], op[3]);
      case "clip":
        sheet.clip = [op[2], op[3], op[4], op[5]];
        return;
      case "glaze":
        sheet.isGlazing = op[2] > 0;
        return;
      case "show":
        return this.#show(sheet);
    }
  }

  #show(sheet: Sheet): void {
    const canvas = this.#canvas;
    if (canvas.width !== sheet.width) canvas.width = sheet.width;
    if (canvas.height !== sheet.height) canvas.height = sheet.height;
    const context = canvas.getContext("2d", { alpha: false });
    if (context) sheet.copyTo(context, 0, 0);
  }

  #keep(id: number, sheet: Sheet): void {
    this.#free(id);
    this.#sheets.set(id, sheet);
    this.#pixels += sheet.pixels;
  }

  #free(id: number): void {
    const sheet = this.#sheets.get(id);
    this.#pixels -= sheet?.pixels ?? 0;
    sheet?.release();
    this.#sheets.delete(id);
  }
}
