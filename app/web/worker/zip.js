// A plain ZIP without compression, since phones and older Windows do not open tar.
import { MIB, joined, readRange, utf8, viewOf } from "../bytes.js";
import { contentOf, goesIntoZip } from "../members.js";
import { BlobWriter } from "./pieces.js";

const WINDOW_BYTES = 4 * MIB;
const VERSION_NEEDED = 20;
const MADE_ON_UNIX = 0x0300 | VERSION_NEEDED;
const NAMES_ARE_UTF8 = 0x0800;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; ++bit) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/**
 * @param {Uint8Array} bytes
 * @param {number} soFar
 */
function crc32(bytes, soFar) {
  let crc = ~soFar;
  for (let i = 0; i < bytes.length; ++i) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 0xff];
  return ~crc;
}

/** @param {number[]} values */
function u16(...values) {
  const bytes = new Uint8Array(2 * values.length);
  values.forEach((value, i) => viewOf(bytes).setUint16(2 * i, value, true));
  return bytes;
}

/** @param {number[]} values */
function u32(...values) {
  return u16(...values.flatMap((value) => [value & 0xffff, value >>> 16]));
}

/** @param {number} seconds */
function dosTime(seconds) {
  const date = new Date(Math.min(Math.max(seconds * 1000, Date.UTC(1980, 0, 2)), Date.UTC(2107, 0)));
  return u16(
    (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1),
    ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate(),
  );
}

/**
 * @param {Member} member
 * @param {number} crc
 * @param {number} offset Of its local header.
 */
function headersFor({ path, kind, size, modified, isExecutable }, crc, offset) {
  const name = utf8(kind === "folder" ? `${path}/` : path);
  const mode = kind === "folder" ? 0o40700 : isExecutable ? 0o100700 : 0o100600;
  const common = [u16(VERSION_NEEDED, NAMES_ARE_UTF8, 0), dosTime(modified), u32(crc, size, size), u16(name.length, 0)];
  return {
    local: joined([u32(0x04034b50), ...common, name]),
    central: joined([u32(0x02014b50), u16(MADE_ON_UNIX), ...common, u16(0, 0, 0), u32(mode << 16, offset), name]),
  };
}

/** Small files are read through one window on the tar stream, since each read of a blob is slow. */
class TarWindow {
  /** @param {Blob} tar */
  constructor(tar) {
    this.tar = tar;
    this.start = 0;
    this.bytes = new Uint8Array();
  }

  /** @param {Extent} extent */
  async read({ stored, size }) {
    if (stored < this.start || stored + size > this.start + this.bytes.length) {
      this.start = stored;
      this.bytes = await readRange(this.tar, stored, stored + WINDOW_BYTES);
    }
    return this.bytes.slice(stored - this.start, stored - this.start + size);
  }
}

/**
 * The members must pass `fitInZip`.
 * @param {Member[]} members
 * @param {Blob} tar
 * @param {OnProgress} onProgress
 */
export async function zip(members, tar, onProgress) {
  const total = members.reduce((sum, { size }) => sum + size, 1);
  const tarWindow = new TarWindow(tar);
  const writer = new BlobWriter();
  const directory = [];
  let done = 0;
  for (const member of members.filter(goesIntoZip)) {
    const [extent] = member.extents;
    const isSmall = extent && extent.size === member.size && member.size < MIB / 4;
    const content = isSmall ? await tarWindow.read(extent) : contentOf(member, tar);
    let crc = 0;
    for (let start = 0; start < member.size; start += WINDOW_BYTES) {
      const piece = content instanceof Blob ? await readRange(content, start, start + WINDOW_BYTES) : content;
      crc = crc32(piece, crc);
      onProgress((done += piece.length) / total);
    }
    const { local, central } = headersFor(member, crc, writer.size);
    directory.push(central);
    await writer.write(local);
    await writer.write(content);
  }
  const [listing, count] = [joined(directory), directory.length];
  const end = [u32(0x06054b50), u16(0, 0, count, count), u32(listing.length, writer.size), u16(0)];
  await writer.write(joined([listing, ...end]));
  return writer.finish();
}
