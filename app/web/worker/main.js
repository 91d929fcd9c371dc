// The worker does one job. The page then ends it, which frees its memory and its keys.
import { readHeader } from "../header.js";
import { checkResultSize } from "../members.js";
import { Problem } from "../problem.js";
import { listArchive } from "./archive.js";
import { decompressed } from "./compression.js";
import { seal, unlock } from "./container.js";
import { BlobWriter, PieceReader } from "./pieces.js";
import { zip } from "./zip.js";

let reportedPercent = -1;

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

/** @type {OnProgress} */
function reportProgress(fraction) {
  const percent = Math.floor(100 * fraction);
  if (percent > reportedPercent) report({ fraction: Math.min(fraction, 1) });
  reportedPercent = percent;
}

/**
 * @param {Pieces} pieces
 * @param {BlobWriter} writer
 * @param {number} expectedBytes
 * @returns {Pieces}
 */
async function* copiedTo(pieces, writer, expectedBytes) {
  for await (const piece of pieces) {
    await writer.write(piece);
    reportProgress(writer.size / (expectedBytes || 1));
    yield piece;
  }
}

/**
 * Returns only once every chunk has been authenticated.
 * @param {Blob} file
 * @param {string} secret
 * @returns {Promise<Outcome>}
 */
async function decrypt(file, secret) {
  const header = await readHeader(file);
  const { payload, isByPassphrase } = await unlock(file, header, secret);
  const plain = header.isCompressed ? await decompressed(payload) : payload;
  checkResultSize(plain.size);
  const writer = new BlobWriter();
  const reader = new PieceReader(copiedTo(plain.pieces(0), writer, plain.size));
  const archive = header.isArchive ? await listArchive(reader) : null;
  await reader.skipRest();
  const content = await writer.finish();
  if (!archive) return { content, isByPassphrase };
  return { content: content.slice(0, archive.tarBytes), members: archive.members, isByPassphrase };
}

/**
 * @param {Blob} file
 * @param {string} passphrase
 */
async function encrypt(file, passphrase) {
  const writer = new BlobWriter();
  await new PieceReader(copiedTo(seal(file, passphrase), writer, file.size)).skipRest();
  return writer.finish();
}

/**
 * @param {Job} job
 * @returns {Promise<Outcome>}
 */
async function run(job) {
  if (job.kind === "decrypt") return decrypt(new Blob(job.parts), job.secret);
  if (job.kind === "encrypt") return { content: await encrypt(job.file, job.passphrase) };
  return { content: await zip(job.members, job.tar, reportProgress) };
}

addEventListener("message", async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    report({ outcome: await run(data) });
  } catch (error) {
    const { kind, message } = Problem.from(error);
    report({ problem: { kind, message } });
  }
});
