// Several files as one archive: a pax tar stream, and then the index of docs/format.md.
import { joined, utf8, viewOf } from "../bytes.js";
import { safeName } from "../names.js";
import { tr } from "../phrase.js";
import { Problem } from "../problem.js";
import { fileSource, rangeOf } from "../source.js";

const BLOCK_BYTES = 512;
const MAX_NAME_BYTES = 255;
const MAX_OCTAL = 8 ** 11 - 1;
const MODE = 0o600; // A browser does not tell a file's permissions.

/** @typedef {ReturnType<typeof entryFor>} Entry */

/** @param {number} size */
function paddingAfter(size) {
  return new Uint8Array((BLOCK_BYTES - (size % BLOCK_BYTES)) % BLOCK_BYTES);
}

/**
 * @param {"0" | "x"} type
 * @param {Uint8Array} name
 * @param {number} size
 * @param {number} modified
 */
function tarHeader(type, name, size, modified) {
  const block = new Uint8Array(BLOCK_BYTES);
  const octal = (/** @type {number} */ value, /** @type {number} */ digits) =>
    `${value.toString(8).padStart(digits, "0")}\0`;
  block.set(name.subarray(0, 100));
  const owner = octal(0, 7) + octal(0, 7);
  block.set(utf8(octal(MODE, 7) + owner + octal(size, 11) + octal(modified, 11) + " ".repeat(8) + type), 100);
  block.set(utf8("ustar\u000000"), 257);
  block.set(utf8(octal(block.reduce((sum, byte) => sum + byte), 6)), 148);
  return block;
}

/**
 * A record starts with its length, which counts its own digits.
 * @param {string} key
 * @param {string} value
 */
function paxRecord(key, value) {
  const rest = utf8(` ${key}=${value}\n`);
  const length = rest.length + String(rest.length + String(rest.length).length).length;
  return joined([utf8(String(length)), rest]);
}

/** @param {File} file */
function entryFor(file) {
  const name = utf8(file.name);
  const modified = Math.min(Math.max(Math.floor(file.lastModified / 1000), 0), MAX_OCTAL);
  const records = joined([paxRecord("path", file.name), paxRecord("size", String(file.size))]);
  const headers = joined([
    tarHeader("x", utf8("PaxHeader"), records.length, modified),
    records,
    paddingAfter(records.length),
    tarHeader("0", name, file.size > MAX_OCTAL ? 0 : file.size, modified),
  ]);
  const padding = paddingAfter(file.size);
  const source = fileSource(file);
  return { name, modified, headers, source, padding, streamBytes: headers.length + source.size + padding.length };
}

/** @param {number[]} values */
function u64(...values) {
  const bytes = new Uint8Array(8 * values.length);
  values.forEach((value, i) => viewOf(bytes).setBigUint64(8 * i, BigInt(value)));
  return bytes;
}

/**
 * @param {Entry[]} entries
 * @param {number} tarBytes
 */
function indexOf(entries, tarBytes) {
  const records = entries.flatMap(({ name, modified, source, streamBytes }, i) => {
    let shared = 0;
    while (i > 0 && shared < name.length && name[shared] === entries[i - 1].name[shared]) ++shared;
    const fields = new Uint8Array(9); // The kind, a file, and the length of a link's target stay 0.
    viewOf(fields).setUint16(0, MODE);
    viewOf(fields).setUint16(3, shared);
    viewOf(fields).setUint16(5, name.length - shared);
    return [u64(streamBytes, source.size, modified), fields, name.subarray(shared)];
  });
  return joined([utf8("WSEALIDX"), ...records, u64(tarBytes, entries.length), utf8("WSEALEND")]);
}

/**
 * Refuses names that Warpseal could not unpack.
 * @param {File[]} files
 */
function checkNames(files) {
  const taken = new Set();
  for (const { name } of files) {
    if (utf8(name).length > MAX_NAME_BYTES) {
      throw new Problem("failure", tr("The name “%1” is too long. Give the file a shorter one.", safeName(name)));
    }
    const folded = name.normalize("NFC").toLowerCase();
    if (taken.has(folded)) {
      throw new Problem(
        "failure",
        tr(
          "Two of the files are called “%1”, so nothing was added. Rename one of them, or start again.",
          safeName(name),
        ),
      );
    }
    taken.add(folded);
  }
}

/**
 * @param {File[]} files
 * @returns {Content}
 */
export function bundleOf(files) {
  checkNames(files);
  const entries = files.map(entryFor);
  const closing = new Uint8Array(2 * BLOCK_BYTES);
  const tarBytes = entries.reduce((sum, { streamBytes }) => sum + streamBytes, closing.length);
  const index = indexOf(entries, tarBytes);
  return {
    size: tarBytes + index.length,
    async *pieces(job) {
      for (const { headers, source, padding } of entries) {
        yield headers;
        yield* rangeOf(source).pieces(job);
        yield padding;
      }
      yield closing;
      yield index;
    },
  };
}
