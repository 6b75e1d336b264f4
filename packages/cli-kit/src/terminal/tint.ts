import { colors } from "./colors.ts";

/** Text in the colour `#rrggbb`, where there is one and colours are on. */
export function tint(text: string, hex: string | undefined): string {
  if (!hex || !colors.isColorSupported) return text;
  return `\x1b[38;2;${[...Buffer.from(hex.slice(1), "hex")].join(";")}m${text}\x1b[39m`;
}
