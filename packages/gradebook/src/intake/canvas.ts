import { groupBy } from "../group-by.ts";
import { isWorkName } from "../names.ts";
import type { Found, Owned } from "./owner.ts";

const ORIGINAL = String.raw`_(?:(?<attachment>\d+)_|(?=(?:text|link)\.html$))(?<path>.+)$`;
const NAMES = [
  String.raw`(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z\d]+)`,
  String.raw`(?<name>[\p{Ll}\p{Lo}\d_]+?)(?<late>_LATE|_late)?_(?<id>\d+)`,
].map((start) => new RegExp(`^(?:[^/]+/)*?${start}${ORIGINAL}`, "u"));

/** Canvas saves a second upload of `salon.py` as `salon-1.py`, which nothing can import. */
const UPLOAD_NUMBER = /^([^/]+)-\d{1,2}(?=\.\w+$)/;

/** Those of the files that Canvas has named. */
export function canvasFiles(files: readonly Found[]): Owned[] {
  const named = files.flatMap((found) => {
    if (!/_(\d+_|text\.|link\.)/.test(found.file)) return [];
    const { name, late, id, attachment, path } =
      (NAMES[0]?.exec(found.file) ?? NAMES[1]?.exec(found.file))?.groups ?? {};
    if (!name || !path || isWorkName(name)) return [];
    return [{ found, name, late, id, attachment, path }];
  });
  // `ivanov_9_2_task.py` has the same shape. In Canvas an id is one person's, and all files have one.
  const people = [...groupBy(named, ({ id }) => id).values()];
  const isCanvas =
    people.every((own) => own.every(({ name }) => name === own[0]?.name)) &&
    named.length > files.filter(({ kind }) => kind !== "other").length / 2;
  return (isCanvas ? people : []).flatMap((own) => {
    const isLate = own.some(({ late }) => late);
    const taken = new Set<string>();
    const latestFirst = own.toSorted((a, b) => Number(b.attachment) - Number(a.attachment));
    return latestFirst.map(({ found, name, id, attachment, path: saved }): Owned => {
      const uploaded = saved.replace(UPLOAD_NUMBER, "$1");
      const path = [uploaded, saved].find((each) => !taken.has(each)) ?? `${attachment}_${saved}`;
      taken.add(path);
      return { ...found, path, owner: { name, id, system: "canvas", isLate } };
    });
  });
}
