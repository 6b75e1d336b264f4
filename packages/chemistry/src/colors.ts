/** Every colour that an indicator can have, with its English name and a shade to draw it in. */
export const COLORS = {
  бесцветный: { en: "colourless", hex: undefined },
  малиновый: { en: "crimson", hex: "#d6186e" },
  фиолетовый: { en: "violet", hex: "#8a3ffc" },
  красный: { en: "red", hex: "#d92638" },
  синий: { en: "blue", hex: "#2457d6" },
  оранжевый: { en: "orange", hex: "#f58220" },
  розовый: { en: "pink", hex: "#f77fb0" },
  жёлтый: { en: "yellow", hex: "#f5cf1b" },
} as const;

/** A colour, as the statement spells it. */
export type Color = keyof typeof COLORS;
