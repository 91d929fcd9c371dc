// Reads the headers of a pax tar stream. Text here has one character a byte, as names are bytes.
import { MIB } from "../bytes.js";
import { tr } from "../phrase.js";
import { damage, pastPageLimit } from "../problem.js";

/** @typedef {import("../pieces.js").PieceReader} PieceReader */
/**
 * @typedef {object} TarEntry
 * @property {string} type
 * @property {string} path
 * @property {string} target
 * @property {number} mode
 * @property {number} modified
 * @property {number} size
 * @property {Extent[]} extents
 * @property {number} end Where it ends in the stream, with its padding.
 */

export const BLOCK_BYTES = 512;
const MAX_EXTENDED_HEADER_BYTES = 4 * MIB;
const MAX_SPARSE_MAP_BYTES = 16 * MIB;

function malformed() {
  return damage(tr("its archive is malformed"));
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  let text = "";
  for (let i = 0; i < bytes.length; i += BLOCK_BYTES) {
    text += String.fromCharCode(...bytes.subarray(i, i + BLOCK_BYTES));
  }
  return text;
}

/** @param {string} text */
function untilNul(text) {
  return text.split("\0", 1)[0];
}

/** @param {string | undefined} text */
function decimal(text) {
  if (!text || !/^\d+$/.test(text) || !Number.isSafeInteger(Number(text))) throw malformed();
  return Number(text);
}

/**
 * Parses octal, or base 256 if the top bit is set. A negative number, such as an early date, gives 0.
 * @param {Uint8Array} field
 */
function numberIn(field) {
  if (field[0] === 0x80) return field.subarray(1).reduce((value, byte) => value * 256 + byte, 0);
  return Math.max(0, parseInt(textOf(field), 8) || 0);
}

/** @param {Uint8Array} block */
function isZero(block) {
  return block.every((byte) => byte === 0);
}

/** @param {Uint8Array} block */
function parseHeader(block) {
  const sum = block.reduce((total, byte, i) => total + (i >= 148 && i < 156 ? 0x20 : byte), 0);
  if (sum !== numberIn(block.subarray(148, 156))) throw malformed();
  const field = (/** @type {number} */ start, /** @type {number} */ end) => {
    const bytes = block.subarray(start, end);
    return textOf(bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes);
  };
  const prefix = field(257, 263) === "ustar" ? field(345, 500) : "";
  return {
    path: prefix ? `${prefix}/${field(0, 100)}` : field(0, 100),
    mode: numberIn(block.subarray(100, 108)),
    size: numberIn(block.subarray(124, 136)),
    modified: numberIn(block.subarray(136, 148)),
    type: field(156, 157) || "0",
    target: field(157, 257),
  };
}

/**
 * Each record is "LENGTH KEY=VALUE\n".
 * @param {string} text
 * @param {Map<string, string>} records
 */
function addPaxRecords(text, records) {
  for (let start = 0; start < text.length; ) {
    const space = text.indexOf(" ", start);
    const end = start + decimal(text.slice(start, space));
    const equals = text.indexOf("=", space);
    if (space < 0 || equals < 0 || equals >= end || text[end - 1] !== "\n") throw malformed();
    records.set(text.slice(space + 1, equals), text.slice(equals + 1, end - 1));
    start = end;
  }
}

/**
 * GNU.sparse 1.0 starts the data with lines of numbers: a count, then each offset and size.
 * @param {PieceReader} reader
 * @param {number} dataEnd
 * @param {number} fileSize
 */
async function readSparseMap(reader, dataEnd, fileSize) {
  const start = reader.position;
  /** @type {string[]} */
  const lines = [""];
  while (lines.length < 2 || lines.length < 2 * decimal(lines[0]) + 2) {
    if (reader.position + BLOCK_BYTES > dataEnd) throw malformed();
    if (reader.position - start > MAX_SPARSE_MAP_BYTES) throw pastPageLimit();
    const unfinished = lines.pop() || "";
    if (unfinished.length > 20) throw malformed();
    lines.push(...(unfinished + textOf(await reader.take(BLOCK_BYTES))).split("\n"));
  }
  /** @type {Extent[]} */
  const extents = [];
  let stored = reader.position;
  let previousEnd = 0;
  for (let i = 0; i < decimal(lines[0]); ++i) {
    const [offset, size] = [decimal(lines[2 * i + 1]), decimal(lines[2 * i + 2])];
    if (offset < previousEnd || offset + size > fileSize || stored + size > dataEnd) throw malformed();
    if (size > 0) extents.push({ offset, stored, size });
    previousEnd = offset + size;
    stored += size;
  }
  return extents;
}

/**
 * @param {PieceReader} reader
 * @param {ReturnType<typeof parseHeader>} header
 * @param {Map<string, string>} records
 * @returns {Promise<TarEntry>}
 */
async function readEntry(reader, header, records) {
  const hasData = !"23456".includes(header.type);
  let size = !hasData ? 0 : records.has("size") ? decimal(records.get("size")) : header.size;
  const dataEnd = reader.position + size;
  let extents = [{ offset: 0, stored: reader.position, size }];
  if (records.get("GNU.sparse.major") === "1" && records.get("GNU.sparse.minor") === "0") {
    size = decimal(records.get("GNU.sparse.realsize"));
    extents = await readSparseMap(reader, dataEnd, size);
  } else if (header.type === "S" || [...records.keys()].some((key) => key.startsWith("GNU.sparse."))) {
    throw pastPageLimit(); // An old kind of sparse file, which Warpseal reads but never writes.
  }
  return {
    type: header.type,
    path: untilNul(records.get("GNU.sparse.name") || records.get("path") || header.path),
    target: untilNul(records.get("linkpath") || header.target),
    mode: header.mode,
    modified: Number(records.get("mtime")) || header.modified,
    size,
    extents,
    end: Math.ceil(dataEnd / BLOCK_BYTES) * BLOCK_BYTES,
  };
}

/**
 * Gives each entry to `take`, and returns the size of the tar stream with its closing zero blocks.
 * What follows those is an index, which the page does not need.
 * @param {PieceReader} reader
 * @param {(entry: TarEntry) => void} take
 */
export async function readTar(reader, take) {
  /** @type {Map<string, string>} */
  let records = new Map();
  let recordBytes = 0;
  while (!(await reader.isAtEnd())) {
    const block = await reader.take(BLOCK_BYTES);
    if (isZero(block)) break;
    const header = parseHeader(block);
    if (!"xgLK".includes(header.type)) {
      const entry = await readEntry(reader, header, records);
      take(entry);
      await reader.skipTo(entry.end);
      records = new Map();
      recordBytes = 0;
      continue;
    }
    recordBytes += header.size;
    if (recordBytes > MAX_EXTENDED_HEADER_BYTES) throw malformed();
    const text = textOf(await reader.take(header.size));
    await reader.skipTo(Math.ceil(reader.position / BLOCK_BYTES) * BLOCK_BYTES);
    if (header.type === "x") addPaxRecords(text, records);
    if (header.type === "L") records.set("path", text);
    if (header.type === "K") records.set("linkpath", text);
  }
  let end = reader.position;
  while (!(await reader.isAtEnd()) && isZero(await reader.some(end + BLOCK_BYTES - reader.position))) {
    if (reader.position === end + BLOCK_BYTES) end = reader.position;
  }
  return end;
}
