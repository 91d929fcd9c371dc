// A plain ZIP without compression, since phones and older Windows do not open tar.
import { joined, utf8, viewOf } from "../bytes.js";
import { contentOf } from "./members.js";

const LOCAL_HEADER_BYTES = 30;
const CENTRAL_HEADER_BYTES = 46;
const END_BYTES = 22;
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

/** @param {Member} member */
function nameOf({ path, kind }) {
  return utf8(kind === "folder" ? `${path}/` : path);
}

/**
 * @param {Member} member
 * @param {number} crc
 * @param {number} offset Of its local header.
 */
function headersFor(member, crc, offset) {
  const { kind, size, modified, isExecutable } = member;
  const name = nameOf(member);
  const mode = kind === "folder" ? 0o40700 : isExecutable ? 0o100700 : 0o100600;
  const common = [u16(VERSION_NEEDED, NAMES_ARE_UTF8, 0), dosTime(modified), u32(crc, size, size), u16(name.length, 0)];
  return {
    local: joined([u32(0x04034b50), ...common, name]),
    central: joined([u32(0x02014b50), u16(MADE_ON_UNIX), ...common, u16(0, 0, 0), u32(mode << 16, offset), name]),
  };
}

/** @param {Member} member */
export function goesIntoZip({ kind }) {
  return kind === "file" || kind === "folder";
}

/**
 * Reads each file twice, as its checksum comes first. Some systems cannot open a ZIP that has it last.
 * @param {Member[]} members
 * @param {Source} tar
 * @param {Job} job
 * @returns {Pieces}
 */
async function* zipPieces(members, tar, job) {
  const directory = [];
  let offset = 0;
  for (const member of members) {
    const content = contentOf(member, tar);
    let crc = 0;
    for await (const piece of content.pieces(job)) {
      crc = crc32(piece, crc);
      await job.advance(piece.length);
    }
    const { local, central } = headersFor(member, crc, offset);
    directory.push(central);
    yield local;
    yield* content.pieces(job);
    offset += local.length + member.size;
  }
  const [listing, count] = [joined(directory), directory.length];
  yield joined([listing, u32(0x06054b50), u16(0, 0, count, count), u32(listing.length, offset), u16(0)]);
}

/**
 * Returns null unless the members fit in a ZIP without ZIP64, which every system opens.
 * @param {Member[]} all
 * @param {Source} tar
 * @returns {Content | null}
 */
export function zipOf(all, tar) {
  const members = all.filter(goesIntoZip);
  if (members.length >= 0xffff) return null;
  const names = members.map((member) => nameOf(member).length);
  const dataBytes = members.reduce((sum, member) => sum + member.size, 0);
  const headerBytes = names.reduce((sum, name) => sum + LOCAL_HEADER_BYTES + CENTRAL_HEADER_BYTES + 2 * name, 0);
  const size = headerBytes + dataBytes + END_BYTES;
  if (size >= 0xffffffff || names.some((name) => name >= 0xffff)) return null;
  return { size, extraWork: dataBytes, pieces: (job) => zipPieces(members, tar, job) };
}
