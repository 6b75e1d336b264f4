import { fromBase64 } from "../base64.ts";

/** Fonts belong to the whole page, so each gets a name that no other game's has. */
let fontsMade = 0;

/** A game's pictures and fonts, each decoded when it is first wanted. A damaged one is left out. */
export class Assets {
  readonly #files = new Map<number, string>();
  readonly #pictures = new Map<number, ImageBitmap | undefined>();
  readonly #fonts = new Map<number, FontFace>();

  add(asset: number, base64: string): void {
    this.#files.set(asset, base64);
  }

  async picture(asset: number): Promise<ImageBitmap | undefined> {
    if (!this.#pictures.has(asset)) {
      // SDL takes no notice of a photograph's colour profile.
      const decoding = createImageBitmap(new Blob([this.#bytes(asset)]), {
        colorSpaceConversion: "none",
      });
      this.#pictures.set(asset, await decoding.catch(() => undefined));
    }
    return this.#pictures.get(asset);
  }

  /** The name of its family. */
  async font(asset: number): Promise<string> {
    let font = this.#fonts.get(asset);
    if (!font) {
      font = new FontFace(`game-font-${fontsMade++}`, this.#bytes(asset));
      this.#fonts.set(asset, font);
      document.fonts.add(font);
      await font.load().catch(() => undefined);
    }
    return font.family;
  }

  release(): void {
    for (const font of this.#fonts.values()) document.fonts.delete(font);
    for (const picture of this.#pictures.values()) picture?.close();
    for (const kept of [this.#files, this.#pictures, this.#fonts]) kept.clear();
  }

  #bytes(asset: number): Uint8Array<ArrayBuffer> {
    return fromBase64(this.#files.get(asset) ?? "");
  }
}
