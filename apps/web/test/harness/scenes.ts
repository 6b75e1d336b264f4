import type { Scene } from "@lab/web-kit/testing/typing.ts";

/** The solve page's editor. Exercises that read files try the other editor in their own tests. */
export const SCENES: readonly (Scene & { name: string; route: string })[] = [
  { name: "code", route: "/mobs/solve", typed: "a=1\nb=2", rest: "\nc=3" },
  {
    name: "code with a mark",
    route: "/mobs/solve",
    typed: "a=1\nb=2+*3",
    rest: "\nc=3",
    marked: "by a check",
  },
];
