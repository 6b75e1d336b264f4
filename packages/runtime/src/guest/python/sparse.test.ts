import { expect, test } from "vitest";
import { expandInto, lengthOf, squeeze } from "./sparse.ts";

test.each([[[]], [[0]], [[65_535, 65_536]], [[7, 999_999]]])(
  "a megabyte with marks at %j comes back whole from a piece for each mark",
  (marks) => {
    const bytes = new Uint8Array(1_000_000);
    for (const at of marks) bytes[at] = 1;
    const packed = squeeze(bytes);
    expect(packed.length).toBeLessThan(marks.length * 66_000 + 5);
    // A message's bytes may start anywhere.
    const shifted = Buffer.concat([Buffer.of(0), packed]).subarray(1);
    for (const from of [0, 48]) {
      const target = new Uint8Array(lengthOf(shifted) - from);
      expandInto(target, shifted, from);
      expect(Buffer.compare(target, bytes.subarray(from))).toBe(0);
    }
  },
);
