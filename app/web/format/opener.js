// Opens a .wseal file: checks all of it, and keeps none of its plaintext.
import { PieceReader } from "../pieces.js";
import { listArchive } from "./archive.js";
import { decompressed } from "./compression.js";
import { unlock } from "./container.js";
import { readHeader } from "./header.js";

/**
 * @param {Pieces} pieces
 * @param {Job} job
 * @returns {Pieces}
 */
async function* counted(pieces, job) {
  for await (const piece of pieces) {
    await job.advance(piece.length);
    yield piece;
  }
}

/**
 * Returns only once every chunk has been authenticated. Reading `plain` decrypts and checks them again.
 * @param {Source} file
 * @param {import("./secret.js").Secret} secret
 * @param {Job} job
 * @param {(bytes: number) => void} checkSize Told the size as soon as it is plain that there is just one file.
 */
export async function openSealed(file, secret, job, checkSize) {
  const header = await readHeader(file);
  const { payload, isByPassphrase } = await unlock(file, header, secret, job);
  const plain = header.isCompressed ? await decompressed(payload) : payload;
  if (!header.isArchive) checkSize(plain.size);
  job.expect(plain.size);
  const reader = new PieceReader(counted(plain.everyBlock(), job));
  const archive = header.isArchive ? await listArchive(reader, plain.size, checkSize) : null;
  await reader.skipRest();
  return { plain, archive, isByPassphrase };
}
