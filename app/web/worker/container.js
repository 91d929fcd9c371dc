// The parts of the .wseal format that take a secret: key slots, the header's MAC and the payload.
import { areEqual, joined, utf8, viewOf } from "../bytes.js";
import {
  MAC_BYTES, MAGIC, PASSPHRASE_SLOT_BYTES, PREAMBLE_BYTES, SLOTS_OFFSET, SlotType, VERSION, WRAPPED_BYTES,
} from "../header.js";
import { Problem, damage } from "../problem.js";
import { deriveKey } from "./argon2.js";
import { gathered } from "./pieces.js";
import { findRecoveryKey, looksLikeRecoveryKey } from "./recovery-key.js";
import { hkdfExpand, hmacSha512, openStream, randomBytes, sealShortStream, sealStream } from "./stream.js";

/** @typedef {import("../header.js").Header} Header */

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
    const stream = await openStream(wrappingKey, context, new Blob([slot.subarray(-WRAPPED_BYTES)]));
    return stream && (await gathered(stream.pieces(0)));
  } catch (error) {
    if (error instanceof Problem && error.kind === "cut") return null; // Another slot may be whole.
    throw error;
  }
}

/**
 * @param {Header} header
 * @param {string} secret
 * @param {boolean} isSoundKey
 */
function whyNotOpened(header, secret, isSoundKey) {
  if (isSoundKey) return "This recovery key is not the one for this file.";
  if (looksLikeRecoveryKey(secret)) {
    return "This recovery key has a typo. It uses only the letters A to Z and the digits 2 to 7.";
  }
  if (!header.takesPassphrase) return "This file opens with a recovery key, which begins with WSEAL-KEY-.";
  if (secret !== secret.trim()) {
    return "That passphrase does not open this file. It begins or ends with a space: try it without.";
  }
  return "That passphrase does not open this file. Capitals, spaces and hyphens all count.";
}

/**
 * @param {Header} header
 * @param {string} secret
 */
async function findFileKey(header, secret) {
  const slotsOf = (/** @type {number} */ type) => header.slots.filter((slot) => slot.type === type);
  const recoveryKey = await findRecoveryKey(secret);
  for (const { bytes } of slotsOf(SlotType.recoveryKey)) {
    const fileKey = recoveryKey && (await unwrap(header.bytes, bytes, recoveryKey));
    if (fileKey) return { fileKey, isByPassphrase: false };
  }
  let shortOfMemory = null;
  for (const { bytes } of slotsOf(SlotType.passphrase)) {
    try {
      const fileKey = await unwrap(header.bytes, bytes, await deriveKey(secret, bytes));
      if (fileKey) return { fileKey, isByPassphrase: true };
    } catch (error) {
      shortOfMemory = error; // A later slot may cost less.
    }
  }
  throw shortOfMemory || new Problem("secret", whyNotOpened(header, secret, recoveryKey !== null));
}

/**
 * @param {Blob} file
 * @param {Header} header
 * @param {string} secret A passphrase, or a recovery key's text.
 */
export async function unlock(file, header, secret) {
  const { fileKey, isByPassphrase } = await findFileKey(header, secret);
  if (!areEqual(await macOf(header.bytes, fileKey), header.bytes.subarray(-MAC_BYTES))) {
    throw damage("its header fails its check");
  }
  const payload = await openStream(fileKey, contextFor(header.bytes, "payload"), file.slice(header.bytes.length));
  if (!payload) throw damage("its content does not belong to its header");
  return { payload, isByPassphrase };
}

/**
 * Yields a whole .wseal file for one uncompressed file, with one passphrase slot.
 * @param {Blob} file
 * @param {string} passphrase
 * @returns {Pieces}
 */
export async function* seal(file, passphrase) {
  const header = new Uint8Array(USUAL_HEADER_BYTES);
  header.set(MAGIC);
  viewOf(header).setUint16(8, VERSION);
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
  const wrapped = await sealShortStream(await deriveKey(passphrase, slot), context, fileKey);
  slot.set(wrapped, slot.length - WRAPPED_BYTES);
  header.set(await macOf(header, fileKey), header.length - MAC_BYTES);
  yield header;
  yield* sealStream(fileKey, contextFor(header, "payload"), file);
}
