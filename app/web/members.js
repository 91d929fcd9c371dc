// An archive's members as things to save. Each is made of slices of the tar stream, not of copies.
import { GIB, MIB, utf8 } from "./bytes.js";
import { pastPageLimit } from "./problem.js";

/** A browser holds the whole result until it is saved. */
const MAX_RESULT_BYTES = 8 * GIB;

/** @type {Blob | undefined} */
let zeros;

/** @param {number} bytes */
export function checkResultSize(bytes) {
  if (bytes > MAX_RESULT_BYTES) throw pastPageLimit("a file of more than 8 GiB");
}

/** @param {number} size */
function hole(size) {
  const parts = [];
  for (let left = size; left > 0; left -= MIB) {
    zeros = zeros || new Blob([new Uint8Array(MIB)]);
    parts.push(left < MIB ? zeros.slice(0, left) : zeros);
  }
  return parts;
}

/**
 * @param {Member} member
 * @param {Blob} tar
 */
export function contentOf(member, tar) {
  checkResultSize(member.size);
  const parts = [];
  let position = 0;
  for (const { offset, stored, size } of member.extents) {
    parts.push(...hole(offset - position), tar.slice(stored, stored + size));
    position = offset + size;
  }
  parts.push(...hole(member.size - position));
  return parts.length === 1 ? parts[0] : new Blob(parts);
}

/** @param {Member} member */
export function goesIntoZip({ kind }) {
  return kind === "file" || kind === "folder";
}

/**
 * Returns whether the members fit in a ZIP without ZIP64, which every system opens.
 * @param {Member[]} members
 */
export function fitInZip(members) {
  let bytes = 0;
  for (const { path, size } of members) {
    const pathBytes = utf8(path).length;
    if (pathBytes >= 0xffff) return false;
    bytes += size + 2 * pathBytes + 128;
  }
  return members.length < 0xffff && bytes < 0xffffffff;
}
