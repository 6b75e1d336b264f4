import { Creeper, type Mob, Skeleton, Zombie } from "@lab/mobs";
import type { Phrase } from "@lab/text";

export interface Kind {
  readonly Class: typeof Mob;
  readonly name: Phrase;
  readonly power: number;
  /** Eight rows of eight pixels: `.` is skin, `+` its shade and `#` a feature. */
  readonly face: string;
  readonly colors: readonly [skin: string, shade: string, feature: string];
}

export const KINDS: readonly Kind[] = [
  {
    Class: Zombie,
    name: { ru: "Зомби", en: "Zombie" },
    power: 20,
    face: "++++++++ +++..+++ +......+ ........ .##..##. ...++... ..+..+.. ..++++..",
    colors: ["#6b9c5a", "#41692f", "#1c2a18"],
  },
  {
    Class: Skeleton,
    name: { ru: "Скелет", en: "Skeleton" },
    power: 20,
    face: "+..++..+ ........ ........ .##..##. .##..##. ...++... .######. +......+",
    colors: ["#d5d3cc", "#aaa79e", "#3a3835"],
  },
  {
    Class: Creeper,
    name: { ru: "Крипер", en: "Creeper" },
    power: 50,
    face: "+..+..+. ...+...+ .##..##. +##..##. ...##..+ .+####.. ..####+. +.#..#..",
    colors: ["#6fd05f", "#45a542", "#12240f"],
  },
];
