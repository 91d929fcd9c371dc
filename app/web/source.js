// Things that can be read at any place: a chosen file, and each layer of what it holds.
import { MIB, joined } from "./bytes.js";
import { tr } from "./phrase.js";
import { Problem } from "./problem.js";

export const PIECE_BYTES = 4 * MIB;

/** Two, so that a read across a border does not drop the block that the next read needs. */
const KEPT_BLOCKS = 2;

/**
 * @param {Blob} file
 * @returns {Source}
 */
export function fileSource(file) {
  const { size } = file;
  return {
    size,
    async read(start, end) {
      const bytes = await file.slice(start, end).arrayBuffer().catch(() => null);
      if (!bytes || bytes.byteLength !== Math.min(end, size) - start) {
        throw new Problem("failure", tr("The file could not be read. If it was moved or changed, choose it again."));
      }
      return new Uint8Array(bytes);
    },
  };
}

/**
 * @param {Uint8Array} bytes
 * @returns {Source}
 */
export function memorySource(bytes) {
  return { size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

/**
 * @param {Source} source
 * @param {number} offset
 * @returns {Source}
 */
export function restOf(source, offset) {
  return { size: source.size - offset, read: (start, end) => source.read(offset + start, offset + end) };
}

/**
 * @param {Source} source
 * @param {number} start
 * @param {number} size
 * @returns {Content}
 */
export function rangeOf(source, start = 0, size = source.size) {
  const end = start + size;
  return {
    size,
    async *pieces() {
      for (let at = start; at < end; at += PIECE_BYTES) yield source.read(at, Math.min(at + PIECE_BYTES, end));
    },
  };
}

/** A source that is decoded, and so checked, a block at a time. */
export class BlockSource {
  /**
   * @param {Float64Array} starts Where each block starts, and then where the last one ends.
   * @param {(index: number) => Promise<Uint8Array>} decode
   */
  constructor(starts, decode) {
    this.starts = starts;
    this.decode = decode;
    this.size = starts[starts.length - 1];
    /** @type {{ index: number, bytes: Uint8Array }[]} */
    this.kept = [];
  }

  /** @param {number} index */
  async block(index) {
    const block = this.kept.find((kept) => kept.index === index) || { index, bytes: await this.decode(index) };
    this.kept = [block, ...this.kept.filter((kept) => kept !== block)].slice(0, KEPT_BLOCKS);
    return block.bytes;
  }

  /**
   * Yields even the empty blocks, so that nothing goes unchecked.
   * @returns {Pieces}
   */
  async *everyBlock() {
    for (let index = 0; index < this.starts.length - 1; ++index) yield this.block(index);
  }

  /** @param {number} offset */
  indexAt(offset) {
    let [low, high] = [0, this.starts.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  async read(start, end) {
    const parts = [];
    for (let at = start; at < Math.min(end, this.size); at += parts[parts.length - 1].length) {
      const index = this.indexAt(at);
      parts.push((await this.block(index)).subarray(at - this.starts[index], end - this.starts[index]));
    }
    return parts.length === 1 ? parts[0] : joined(parts);
  }
}
