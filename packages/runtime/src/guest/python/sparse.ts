// Half of Python's memory is an empty stack and room to grow, which a snapshot need not carry.

const PIECE_BYTES = 65_536;

function piecesOf(bytes: Uint8Array): Uint8Array[] {
  const length = Math.ceil(bytes.length / PIECE_BYTES);
  return Array.from({ length }, (_, at) =>
    bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES),
  );
}

/** The length, and then each piece that is not all zeros, after the number of that piece. */
export function squeeze(bytes: Uint8Array): Uint8Array {
  const kept = [...piecesOf(bytes).entries()].filter(([, piece]) => piece.some(Boolean));
  const packed = new Uint8Array(kept.reduce((sum, [, piece]) => sum + 4 + piece.length, 4));
  const view = new DataView(packed.buffer);
  view.setUint32(0, bytes.length);
  for (const [index, [number, piece]] of kept.entries()) {
    const at = 4 + index * (4 + PIECE_BYTES);
    view.setUint32(at, number);
    packed.set(piece, at + 4);
  }
  return packed;
}

/** The length of what was squeezed. */
export const lengthOf = (packed: Uint8Array): number =>
  new DataView(packed.buffer, packed.byteOffset).getUint32(0);

/** Undoes `squeeze` from byte `from` on, into zeros. Memory that is not touched costs no time. */
export function expandInto(target: Uint8Array, packed: Uint8Array, from = 0): void {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  for (let at = 4; at < packed.length; at += 4 + PIECE_BYTES) {
    const start = view.getUint32(at) * PIECE_BYTES - from;
    const piece = packed.subarray(at + 4, at + 4 + PIECE_BYTES);
    if (start >= target.length) return;
    const place = Math.max(start, 0);
    target.set(piece.subarray(place - start, target.length - start), place);
  }
}
