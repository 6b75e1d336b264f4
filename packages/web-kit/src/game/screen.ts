import type { Pen, Scene } from "./scene.ts";

/** Two canvases, one over the other, with a pixel for each of the display's. */
export class Screen {
  #cssWidth = 0;
  #drawnWidth = 0;
  readonly #observer: ResizeObserver;

  constructor(
    private readonly scene: Scene,
    private readonly back: HTMLCanvasElement,
    private readonly front: HTMLCanvasElement,
  ) {
    this.#observer = new ResizeObserver(([entry]) => {
      this.#cssWidth = entry?.contentRect.width ?? 0;
      this.draw();
    });
    this.#observer.observe(front);
    // Zooming changes the density, and may leave the width as it was.
    addEventListener("resize", this.draw);
  }

  readonly draw = (): void => {
    const width = Math.round(this.#cssWidth * devicePixelRatio);
    if (width === 0) return;
    if (width !== this.#drawnWidth) this.#resize(width);
    this.#paint(this.front, (pen) => this.scene.draw(pen));
  };

  close(): void {
    this.#observer.disconnect();
    removeEventListener("resize", this.draw);
  }

  #resize(width: number): void {
    const { view } = this.scene;
    this.#drawnWidth = width;
    for (const canvas of [this.back, this.front]) {
      canvas.width = width;
      canvas.height = Math.round((width * view.height) / view.width);
    }
    this.#paint(this.back, (pen) => this.scene.drawBackdrop(pen));
  }

  #paint(canvas: HTMLCanvasElement, draw: (pen: Pen) => void): void {
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const { left, top, width } = this.scene.view;
    const scale = canvas.width / width;
    pen.reset();
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    draw(pen);
  }
}
