// Lists the members that unpacking a tar stream would produce.
import { MIB } from "../bytes.js";
import { decodedName } from "../names.js";
import { tr } from "../phrase.js";
import { Problem, damage, pastPageLimit } from "../problem.js";
import { BLOCK_BYTES, readTar } from "./tar.js";

/** @typedef {import("../pieces.js").PieceReader} PieceReader */

const MAX_MEMBERS = 500000;
const MAX_EXTENTS = 2000000;
const MAX_PATH_BYTES = 32 * 1024;
const MAX_DEPTH = 1000;
const MAX_TEXT_BYTES = 128 * MIB;

/** @type {Record<string, Member["kind"] | undefined>} */
const KINDS = { 0: "file", 1: "file", 2: "link", 5: "folder", 7: "file" };

/** @param {string} path */
function decodedPath(path) {
  return path.split("/").map((part) => (part === "." || part === ".." ? part : decodedName(part))).join("/");
}

/** @param {string} path */
function shown(path) {
  return decodedPath(path.slice(0, 200));
}

/** @param {Phrase} why */
function unsafeArchive(why) {
  return new Problem("damaged", tr("This file is not safe to unpack: %1. Be wary of where it came from.", why));
}

/** @param {string} stored */
function checkedPath(stored) {
  const parts = stored.split("/").filter((part) => part !== "" && part !== ".");
  if (stored.startsWith("/") || parts.includes("..")) {
    throw unsafeArchive(tr("“%1” would land outside its folder", shown(stored)));
  }
  if (stored.length > MAX_PATH_BYTES || parts.length > MAX_DEPTH) throw damage(tr("a path in it is past the limits"));
  return parts.join("/");
}

/** @param {Map<string, Member>} members */
function checkParents(members) {
  const checked = new Set();
  for (const path of members.keys()) {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
      const above = path.slice(0, end);
      if (checked.has(above)) break;
      const parent = members.get(above);
      if (parent && parent.kind !== "folder") throw unsafeArchive(tr("“%1” lies behind a link or a file", shown(path)));
      if (parent) checked.add(above);
    }
  }
}

/**
 * Numbers files whose names differ only in case or escaping, as they would clash on some systems.
 * @param {Member[]} members
 */
function numberClashes(members) {
  const folded = (/** @type {string} */ path) => path.normalize("NFC").toLowerCase();
  /** @type {Map<string, number>} The last number given to each name. */
  const taken = new Map(members.filter(({ kind }) => kind === "folder").map(({ path }) => [folded(path), 1]));
  for (const member of members.filter(({ kind }) => kind === "file")) {
    const wanted = member.path;
    let number = taken.get(folded(wanted)) || 1;
    while (taken.has(folded(member.path))) member.path = wanted.replace(/(\.[^./]*)?$/, ` (${++number})$1`);
    taken.set(folded(member.path), 1).set(folded(wanted), number);
  }
}

/**
 * @param {PieceReader} reader
 * @param {number} streamBytes
 * @param {(bytes: number) => void} onLoneFile
 */
async function listMembers(reader, streamBytes, onLoneFile) {
  /** @type {Map<string, Member>} By stored path. As in tar, a later member replaces an earlier. */
  const byPath = new Map();
  let [count, extents, textBytes] = [0, 0, 0];
  const tarBytes = await readTar(reader, (entry) => {
    extents += entry.extents.length;
    textBytes += entry.path.length + entry.target.length;
    if (++count > MAX_MEMBERS || extents > MAX_EXTENTS || textBytes > MAX_TEXT_BYTES) throw pastPageLimit();
    // Another member would take a block, beside the two closing ones.
    if (count === 1 && streamBytes - entry.end < 3 * BLOCK_BYTES) onLoneFile(entry.size);
    const path = checkedPath(entry.path);
    const kind = KINDS[entry.type] || "special";
    if (path === "" && kind === "folder") return;
    if (path === "") throw damage(tr("a file in it has no name"));
    const earlier = byPath.get(path);
    if (earlier && earlier.kind !== kind) throw unsafeArchive(tr("“%1” is in it twice", shown(path)));
    const data = entry.type === "1" ? byPath.get(checkedPath(entry.target)) : { ...entry, kind };
    if (!data || (entry.type === "1" && data.kind === "folder")) throw damage(tr("a link in it leads to no file"));
    byPath.set(path, {
      path: decodedPath(path),
      kind: data.kind,
      size: data.size,
      modified: entry.modified,
      isExecutable: (entry.mode & 0o100) !== 0,
      extents: data.extents,
      target: entry.type === "1" ? data.target : decodedPath(entry.target),
    });
  });
  checkParents(byPath);
  const members = [...byPath.values()];
  numberClashes(members);
  return { members, tarBytes };
}

/**
 * An archive that is past the page's limits has no list, but can still be saved whole.
 * @param {PieceReader} reader
 * @param {number} streamBytes
 * @param {(bytes: number) => void} onLoneFile Told the size of an only member, before that is read.
 * @returns {Promise<Archive>}
 */
export async function listArchive(reader, streamBytes, onLoneFile) {
  try {
    return await listMembers(reader, streamBytes, onLoneFile);
  } catch (error) {
    if (error instanceof Problem && error.kind === "limit") return { members: null, tarBytes: streamBytes };
    throw error;
  }
}
