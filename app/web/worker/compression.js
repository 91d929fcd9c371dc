// Zstandard's seekable format: independent frames, then a table of their sizes.
import zstdWasm from "zstd.wasm";
import { MIB, viewOf } from "../bytes.js";
import { damage, pastPageLimit } from "../problem.js";
import { PieceReader, gathered } from "./pieces.js";

/** @typedef {import("./stream.js").OpenStream} OpenStream */
/**
 * @typedef {object} Zstd
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} malloc
 * @property {(header: number, frame: number, size: number) => number} ZSTD_getFrameHeader
 * @property {(frame: number, size: number) => number} ZSTD_findFrameCompressedSize
 * @property {(plain: number, room: number, frame: number, size: number) => number} ZSTD_decompress
 */

const MAX_PLAIN_BYTES = 16 * MIB;
const MAX_FRAME_BYTES = MAX_PLAIN_BYTES + MAX_PLAIN_BYTES / 256; // ZSTD_compressBound
const MAX_FRAMES = 1 << 20;
const TABLE_HEAD_BYTES = 8;
const TABLE_FOOT_BYTES = 9;

function wrongTable() {
  return damage("its table of compressed frames is wrong");
}

function hugeFrame() {
  return damage("a compressed frame is past the limit of 16 MiB");
}

/** @param {OpenStream} payload */
async function readSeekTable(payload) {
  if (payload.size < TABLE_HEAD_BYTES + TABLE_FOOT_BYTES) throw wrongTable();
  const foot = viewOf(await gathered(payload.pieces(payload.size - TABLE_FOOT_BYTES)));
  const count = foot.getUint32(0, true);
  const start = payload.size - TABLE_FOOT_BYTES - 8 * count - TABLE_HEAD_BYTES;
  if (foot.getUint8(4) !== 0 || foot.getUint32(5, true) !== 0x8f92eab1 || start < 0) throw wrongTable();
  if (count > MAX_FRAMES) throw pastPageLimit("this many compressed frames");

  const table = viewOf(await gathered(payload.pieces(start)));
  if (table.getUint32(0, true) !== 0x184d2a5e) throw wrongTable();
  if (table.getUint32(4, true) !== table.byteLength - TABLE_HEAD_BYTES) throw wrongTable();
  const frames = Array.from({ length: count }, (_, i) => ({
    compressed: table.getUint32(TABLE_HEAD_BYTES + 8 * i, true),
    plain: table.getUint32(TABLE_HEAD_BYTES + 8 * i + 4, true),
  }));
  if (frames.some(({ compressed, plain }) => compressed > MAX_FRAME_BYTES || plain > MAX_PLAIN_BYTES)) {
    throw hugeFrame();
  }
  if (frames.reduce((sum, { compressed }) => sum + compressed, 0) !== start) throw wrongTable();
  return frames;
}

async function makeDecompressor() {
  const zstd = /** @type {Zstd} */ ((await WebAssembly.instantiate(zstdWasm)).instance.exports);
  const [header, input, output] = [64, MAX_FRAME_BYTES, MAX_PLAIN_BYTES].map((size) => zstd.malloc(size));
  if (!header || !input || !output) throw new RangeError("out of memory");
  return (/** @type {Uint8Array} */ frame, /** @type {number} */ plainBytes) => {
    new Uint8Array(zstd.memory.buffer).set(frame, input);
    if (zstd.ZSTD_getFrameHeader(header, input, frame.length) !== 0) throw wrongTable();
    const windowBytes = new DataView(zstd.memory.buffer).getBigUint64(header + 8, true);
    if (windowBytes > MAX_PLAIN_BYTES) throw hugeFrame();
    if (zstd.ZSTD_findFrameCompressedSize(input, frame.length) !== frame.length) throw wrongTable();
    if (zstd.ZSTD_decompress(output, plainBytes, input, frame.length) !== plainBytes) throw wrongTable();
    return new Uint8Array(zstd.memory.buffer).slice(output, output + plainBytes);
  };
}

/** @param {OpenStream} payload */
export async function decompressed(payload) {
  const frames = await readSeekTable(payload);
  return {
    size: frames.reduce((sum, { plain }) => sum + plain, 0),
    /** @returns {Pieces} */
    async *pieces() {
      const decompress = await makeDecompressor();
      const reader = new PieceReader(payload.pieces(0));
      for (const { compressed, plain } of frames) yield decompress(await reader.take(compressed), plain);
    },
  };
}
