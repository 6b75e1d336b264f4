const PATHS = {
  add: "M12 5v14M5 12h14",
  back: "M19 12H5m6-6-6 6 6 6",
  check: "m5 13 4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  edit: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  first: "M6 5v14m12-13-7 6 7 6",
  forward: "M5 12h14m-6-6 6 6-6 6",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  last: "M18 5v14M6 6l7 6-7 6",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  next: "m9 6 7 6-7 6",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  previous: "m15 6-7 6 7 6",
  question: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.6m0 4v.1",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  stop: "M6 6h12v12H6z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
};

export type IconName = keyof typeof PATHS;

/** A decoration the size of the text around it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      width="1.15em"
      height="1.15em"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: "none" }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
