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

/** Undoes `squeeze`. */
export function expand(packed: Uint8Array): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const bytes = new Uint8Array(view.getUint32(0));
  for (let at = 4; at < packed.length; at += 4 + PIECE_BYTES) {
    bytes.set(packed.subarray(at + 4, at + 4 + PIECE_BYTES), view.getUint32(at) * PIECE_BYTES);
  }
  return bytes;
}
