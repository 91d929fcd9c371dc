// Data passes through the script in pieces of a few MiB, and rests in the browser's blob store.
import { MIB, joined } from "../bytes.js";
import { Problem, damage } from "../problem.js";

/** @param {Pieces} pieces */
export async function gathered(pieces) {
  const all = [];
  for await (const piece of pieces) all.push(piece);
  return joined(all);
}

export class BlobWriter {
  constructor() {
    /** @type {Blob[]} */
    this.parts = [];
    /** @type {(Uint8Array | Blob)[]} */
    this.pending = [];
    this.size = 0;
    this.flushedSize = 0;
  }

  /** @param {Uint8Array | Blob} piece */
  async write(piece) {
    this.pending.push(piece);
    this.size += piece instanceof Blob ? piece.size : piece.length;
    if (this.size - this.flushedSize >= 4 * MIB) await this.flush();
  }

  async flush() {
    const part = new Blob(this.pending);
    // Chromium stores a blob lazily, and reports a lack of room only when it is read.
    await part.slice(-1).arrayBuffer().catch(() => {
      throw new Problem(
        "failure",
        "The browser has no room for a file this large. Close other tabs, use a window that is " +
          "not private, or use a computer with more memory and free disk space.",
      );
    });
    this.parts.push(part);
    this.pending = [];
    this.flushedSize = this.size;
  }

  async finish() {
    await this.flush();
    return new Blob(this.parts);
  }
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
    if (await this.isAtEnd()) throw damage("its content ends early");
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
