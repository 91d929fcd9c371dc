// Data passes through the page in pieces of a few MiB, and is never held whole.
import { MIB, joined } from "./bytes.js";
import { tr } from "./phrase.js";
import { damage } from "./problem.js";

/**
 * Joins small pieces, since each write is slow.
 * @param {Pieces} pieces
 * @returns {Pieces}
 */
export async function* batched(pieces) {
  /** @type {Uint8Array[]} */
  const pending = [];
  let size = 0;
  for await (const piece of pieces) {
    // A small piece is copied, or it would keep the whole block that it is part of alive.
    pending.push(piece.length < MIB ? piece.slice() : piece);
    size += piece.length;
    if (size < MIB) continue;
    yield joined(pending.splice(0));
    size = 0;
  }
  yield joined(pending);
}

/** Reads pieces in other sizes than they come in. */
export class PieceReader {
  /** @param {Pieces} pieces */
  constructor(pieces) {
    this.pieces = pieces;
    this.held = new Uint8Array();
    this.position = 0;
  }

  async isAtEnd() {
    while (this.held.length === 0) {
      const next = await this.pieces.next();
      if (next.done) return true;
      this.held = next.value;
    }
    return false;
  }

  /**
   * Returns the next bytes: at least one, and at most `limit`.
   * @param {number} limit
   */
  async some(limit) {
    if (await this.isAtEnd()) throw damage(tr("its content ends early"));
    const bytes = this.held.subarray(0, limit);
    this.held = this.held.subarray(bytes.length);
    this.position += bytes.length;
    return bytes;
  }

  /** @param {number} count */
  async take(count) {
    const parts = [];
    for (const end = this.position + count; this.position < end; ) parts.push(await this.some(end - this.position));
    return parts.length === 1 ? parts[0] : joined(parts);
  }

  /** @param {number} end */
  async skipTo(end) {
    while (this.position < end) await this.some(end - this.position);
  }

  async skipRest() {
    while (!(await this.isAtEnd())) await this.some(Infinity);
  }
}
