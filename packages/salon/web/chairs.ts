import { Barber, Hairdresser, Manicurist, type Worker } from "@lab/salon";
import type { Phrase } from "@lab/text";

export interface Chair {
  readonly worker: Worker;
  /** What the worker's class descends from. */
  readonly lineage: string;
  readonly offer: Phrase;
  /** Of the upholstery and the wall. */
  readonly color: string;
  /** The outline of the worker's tool, in a square of 24. */
  readonly tool: string;
}

function chair(worker: Worker, looks: Omit<Chair, "worker" | "lineage">): Chair {
  const parent: { name: string } = Object.getPrototypeOf(worker.constructor);
  return { worker, lineage: `${worker.constructor.name}(${parent.name})`, ...looks };
}

export const CHAIRS: readonly Chair[] = [
  chair(new Manicurist({ name: "Samara", sex: "F", yearOfBirth: 1992 }), {
    offer: { ru: "подпилит и накрасит ногти", en: "files and paints nails" },
    color: "#c2457f",
    tool: "M10 2h4v9h-4zM8 11h8q3 4 2 11H6q-1-7 2-11zm2 5v3",
  }),
  chair(new Hairdresser({ name: "Niobe", sex: "F", yearOfBirth: 1971 }), {
    offer: { ru: "подстрижёт любого", en: "cuts anyone's hair" },
    color: "#1d8578",
    tool: "M7 2l8.5 14M17 2 8.5 16M7 15.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zm10 0a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  }),
  chair(new Barber({ name: "Bob", sex: "M", yearOfBirth: 1987 }), {
    offer: { ru: "стрижёт мужчин", en: "cuts men's hair" },
    color: "#3a62b8",
    tool: "M6 5h12M6 19h12M8 5v14m8-14v14M8 11l8-4m-8 9 8-4M9 5a3 3 0 0 1 6 0M9 19a3 3 0 0 0 6 0",
  }),
];
