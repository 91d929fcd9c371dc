// The parts of the .wseal format that take a secret: key slots, the header's MAC and the payload.
import { areEqual, joined, utf8, viewOf } from "../bytes.js";
import { tr } from "../phrase.js";
import { Problem, damage } from "../problem.js";
import { memorySource, rangeOf, restOf } from "../source.js";
import {
  MAC_BYTES, MAGIC, PASSPHRASE_SLOT_BYTES, PREAMBLE_BYTES, SLOTS_OFFSET, SlotType, VERSION, WRAPPED_BYTES,
} from "./header.js";
import { hkdfExpand, hmacSha512, openStream, randomBytes, sealStream, streamSize } from "./stream.js";

/** @typedef {import("./header.js").Header} Header */
/** @typedef {import("./secret.js").Secret} Secret */

const USUAL_HEADER_BYTES = 968;
const NORMAL_COST = { memoryKib: 256 * 1024, passes: 3, lanes: 4 };

/**
 * @param {Uint8Array} header
 * @param {"slot" | "header" | "payload"} purpose
 * @param {Uint8Array} detail
 */
function contextFor(header, purpose, detail = new Uint8Array()) {
  return joined([header.subarray(0, PREAMBLE_BYTES), utf8(purpose), detail]);
}

/**
 * @param {Uint8Array} header
 * @param {Uint8Array} fileKey
 */
async function macOf(header, fileKey) {
  const macKey = await hkdfExpand(fileKey, contextFor(header, "header"), 32);
  return (await hmacSha512(macKey, header.subarray(0, -MAC_BYTES))).subarray(0, MAC_BYTES);
}

/**
 * @param {Uint8Array} header
 * @param {Uint8Array} slot
 * @param {Uint8Array} wrappingKey
 */
async function unwrap(header, slot, wrappingKey) {
  const context = contextFor(header, "slot", slot.subarray(0, -WRAPPED_BYTES));
  try {
    const stream = await openStream(wrappingKey, context, memorySource(slot.subarray(-WRAPPED_BYTES)));
    return stream && (await stream.read(0, stream.size));
  } catch (error) {
    if (error instanceof Problem && error.kind === "cut") return null; // Another slot may be whole.
    throw error;
  }
}

/**
 * @param {Header} header
 * @param {Secret} secret
 */
function whyNotOpened(header, { text, keys, isKey }) {
  if (keys.length > 0) return tr("This recovery key is not the one for this file.");
  if (isKey) return tr("This recovery key has a typo. It uses only the letters A to Z and the digits 2 to 7.");
  if (!header.takesPassphrase) return tr("This file opens with a recovery key, which begins with WSEAL-KEY-.");
  if (text !== text.trim()) {
    return tr("That passphrase does not open this file. It begins or ends with a space: try it without.");
  }
  return tr("That passphrase does not open this file. Capitals, spaces and hyphens all count.");
}

/**
 * @param {Header} header
 * @param {Secret} secret
 * @param {Job} job
 */
async function findFileKey(header, secret, job) {
  const slotsOf = (/** @type {number} */ type) => header.slots.filter((slot) => slot.type === type);
  for (const key of secret.keys) {
    for (const { bytes } of slotsOf(SlotType.recoveryKey)) {
      const fileKey = await unwrap(header.bytes, bytes, key);
      if (fileKey) return { fileKey, isByPassphrase: false };
    }
  }
  let untried = null;
  for (const passphrase of secret.passphrases) {
    for (const { bytes } of slotsOf(SlotType.passphrase)) {
      try {
        const fileKey = await unwrap(header.bytes, bytes, await job.deriveKey(passphrase, bytes));
        if (fileKey) return { fileKey, isByPassphrase: true };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        untried = error; // A later slot may need less memory.
      }
    }
  }
  throw new Problem("secret", untried ? untried.phrase : whyNotOpened(header, secret));
}

/**
 * @param {Source} file
 * @param {Header} header
 * @param {Secret} secret
 * @param {Job} job
 */
export async function unlock(file, header, secret, job) {
  const { fileKey, isByPassphrase } = await findFileKey(header, secret, job);
  if (!areEqual(await macOf(header.bytes, fileKey), header.bytes.subarray(-MAC_BYTES))) {
    throw damage(tr("its header fails its check"));
  }
  const payload = await openStream(fileKey, contextFor(header.bytes, "payload"), restOf(file, header.bytes.length));
  if (!payload) throw damage(tr("its content does not belong to its header"));
  return { payload, isByPassphrase };
}

/** @param {number} plainBytes */
export function sealedSize(plainBytes) {
  return USUAL_HEADER_BYTES + streamSize(plainBytes);
}

/**
 * Yields a whole .wseal file, uncompressed and with one passphrase slot.
 * @param {Content} plain
 * @param {boolean} isArchive
 * @param {string} passphrase
 * @param {Job} job
 * @returns {Pieces}
 */
export async function* seal(plain, isArchive, passphrase, job) {
  const header = new Uint8Array(USUAL_HEADER_BYTES);
  header.set(MAGIC);
  viewOf(header).setUint16(8, VERSION);
  viewOf(header).setUint16(10, Number(isArchive));
  viewOf(header).setUint32(PREAMBLE_BYTES, header.length);

  const slot = header.subarray(SLOTS_OFFSET, SLOTS_OFFSET + PASSPHRASE_SLOT_BYTES);
  const fields = viewOf(slot);
  fields.setUint16(0, SlotType.passphrase);
  fields.setUint16(2, slot.length - 4);
  fields.setUint32(4, NORMAL_COST.memoryKib);
  fields.setUint16(8, NORMAL_COST.passes);
  fields.setUint16(10, NORMAL_COST.lanes);
  slot.set(randomBytes(16), 12);

  const fileKey = randomBytes(32);
  const context = contextFor(header, "slot", slot.subarray(0, -WRAPPED_BYTES));
  const wrappingKey = await job.deriveKey(passphrase, slot);
  const wrapped = [];
  for await (const piece of sealStream(wrappingKey, context, rangeOf(memorySource(fileKey)), job)) wrapped.push(piece);
  slot.set(joined(wrapped), slot.length - WRAPPED_BYTES);
  header.set(await macOf(header, fileKey), header.length - MAC_BYTES);
  yield header;
  yield* sealStream(fileKey, contextFor(header, "payload"), plain, job);
}
