// An archive's members as things to save.
import { PIECE_BYTES, rangeOf } from "../source.js";

/** @param {number} size */
function* hole(size) {
  for (let left = size; left > 0; left -= PIECE_BYTES) yield new Uint8Array(Math.min(left, PIECE_BYTES));
}

/**
 * @param {Member} member
 * @param {Source} tar
 * @returns {Content}
 */
export function contentOf(member, tar) {
  return {
    size: member.size,
    async *pieces(job) {
      let position = 0;
      for (const { offset, stored, size } of member.extents) {
        yield* hole(offset - position);
        yield* rangeOf(tar, stored, size).pieces(job);
        position = offset + size;
      }
      yield* hole(member.size - position);
    },
  };
}
