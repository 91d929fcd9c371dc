// Zstandard's seekable format: independent frames, then a table of their sizes.
import zstdWasm from "zstd.wasm";
import { MIB, viewOf } from "../bytes.js";
import { tr } from "../phrase.js";
import { damage, pastPageLimit } from "../problem.js";
import { BlockSource } from "../source.js";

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
const MAX_FRAMES = 1 << 24;
const TABLE_HEAD_BYTES = 8;
const TABLE_FOOT_BYTES = 9;

function wrongTable() {
  return damage(tr("its table of compressed pieces is wrong"));
}

function hugeFrame() {
  return damage(tr("a compressed piece is past the limit of 16 MiB"));
}

/**
 * Returns where each frame starts, compressed and plain, and where the last one ends.
 * @param {Source} payload
 */
async function readSeekTable(payload) {
  if (payload.size < TABLE_HEAD_BYTES + TABLE_FOOT_BYTES) throw wrongTable();
  const foot = viewOf(await payload.read(payload.size - TABLE_FOOT_BYTES, payload.size));
  const count = foot.getUint32(0, true);
  const start = payload.size - TABLE_FOOT_BYTES - 8 * count - TABLE_HEAD_BYTES;
  if (foot.getUint8(4) !== 0 || foot.getUint32(5, true) !== 0x8f92eab1 || start < 0) throw wrongTable();
  if (count > MAX_FRAMES) throw pastPageLimit();

  const table = viewOf(await payload.read(start, payload.size));
  if (table.getUint32(0, true) !== 0x184d2a5e) throw wrongTable();
  if (table.getUint32(4, true) !== table.byteLength - TABLE_HEAD_BYTES) throw wrongTable();
  const [compressed, plain] = [new Float64Array(count + 1), new Float64Array(count + 1)];
  for (let i = 0; i < count; ++i) {
    const frameBytes = table.getUint32(TABLE_HEAD_BYTES + 8 * i, true);
    const plainBytes = table.getUint32(TABLE_HEAD_BYTES + 8 * i + 4, true);
    if (frameBytes > MAX_FRAME_BYTES || plainBytes > MAX_PLAIN_BYTES) throw hugeFrame();
    compressed[i + 1] = compressed[i] + frameBytes;
    plain[i + 1] = plain[i] + plainBytes;
  }
  if (compressed[count] !== start) throw wrongTable();
  return { compressed, plain };
}

async function makeDecompressor() {
  const zstd = /** @type {Zstd} */ ((await WebAssembly.instantiate(zstdWasm)).instance.exports);
  const [header, input, output] = [64, MAX_FRAME_BYTES, MAX_PLAIN_BYTES].map((size) => zstd.malloc(size));
  if (!header || !input || !output) throw new RangeError("malloc");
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

/** @param {Source} payload */
export async function decompressed(payload) {
  const { compressed, plain } = await readSeekTable(payload);
  const decompress = await makeDecompressor();
  return new BlockSource(plain, async (i) =>
    decompress(await payload.read(compressed[i], compressed[i + 1]), plain[i + 1] - plain[i]),
  );
}
