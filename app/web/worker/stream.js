// Cobblestone-256, the stream of c2sp.org/chunked-encryption, on WebCrypto.
import { areEqual, joined, readRange, utf8, viewOf } from "../bytes.js";
import { damage, truncation } from "../problem.js";

const SALT_BYTES = 24;
const START_BYTES = SALT_BYTES + 32;
const CHUNK_BYTES = 16384;
const TAG_BYTES = 16;
const SEALED_CHUNK_BYTES = CHUNK_BYTES + TAG_BYTES;
const CHUNKS_IN_PIECE = 256;

/** @param {number} count */
export function randomBytes(count) {
  return crypto.getRandomValues(new Uint8Array(count));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export async function hmacSha512(key, message) {
  const imported = await crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-512" }, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", imported, message));
}

/**
 * HKDF-Expand of RFC 5869, which WebCrypto offers only together with HKDF-Extract.
 * @param {Uint8Array} key
 * @param {Uint8Array} info
 * @param {number} length
 */
export async function hkdfExpand(key, info, length) {
  let output = new Uint8Array();
  for (let counter = 1; output.length < length; ++counter) {
    output = joined([output, await hmacSha512(key, joined([output.subarray(-64), info, Uint8Array.of(counter)]))]);
  }
  return output.subarray(0, length);
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} salt
 * @param {Uint8Array} context
 */
async function deriveCipher(key, salt, context) {
  const label = utf8("c2sp.org/chunked-encryption@v1+AEAD_AES_256_GCM\0");
  const derived = await hkdfExpand(key, joined([label, salt, context]), 76);
  return {
    key: await crypto.subtle.importKey("raw", derived.subarray(0, 32), "AES-GCM", false, ["encrypt", "decrypt"]),
    commitment: derived.subarray(44),
    /** @param {number} index */
    parameters(index) {
      const iv = derived.slice(32, 44);
      viewOf(iv).setBigUint64(4, viewOf(iv).getBigUint64(4) ^ BigInt(index));
      return { name: "AES-GCM", iv };
    },
  };
}

/**
 * Gives each chunk of the range to `transform`, and joins the results a piece at a time.
 * @param {Blob} chunks
 * @param {number} chunkBytes
 * @param {{ first: number, end: number }} range
 * @param {(chunk: Uint8Array, index: number) => Promise<ArrayBuffer>} transform
 * @returns {Pieces}
 */
async function* transformed(chunks, chunkBytes, { first, end }, transform) {
  for (let index = first; index < end; index += CHUNKS_IN_PIECE) {
    const count = Math.min(CHUNKS_IN_PIECE, end - index);
    const input = await readRange(chunks, index * chunkBytes, (index + count) * chunkBytes);
    const outputs = Array.from({ length: count }, (_, i) =>
      transform(input.subarray(i * chunkBytes, (i + 1) * chunkBytes), index + i),
    );
    yield joined((await Promise.all(outputs)).map((output) => new Uint8Array(output)));
  }
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} context
 * @param {Blob} message
 * @returns {Pieces}
 */
export async function* sealStream(key, context, message) {
  const salt = randomBytes(SALT_BYTES);
  const cipher = await deriveCipher(key, salt, context);
  yield joined([salt, cipher.commitment]);
  const end = Math.floor(message.size / CHUNK_BYTES) + 1;
  yield* transformed(message, CHUNK_BYTES, { first: 0, end }, (chunk, index) =>
    crypto.subtle.encrypt(cipher.parameters(index), cipher.key, chunk),
  );
}

/**
 * Like `sealStream`, but for a key, which must stay out of blobs: a browser may put those on disk.
 * @param {Uint8Array} key
 * @param {Uint8Array} context
 * @param {Uint8Array} message Shorter than a chunk.
 */
export async function sealShortStream(key, context, message) {
  const salt = randomBytes(SALT_BYTES);
  const cipher = await deriveCipher(key, salt, context);
  const chunk = await crypto.subtle.encrypt(cipher.parameters(0), cipher.key, message);
  return joined([salt, cipher.commitment, new Uint8Array(chunk)]);
}

/** @typedef {{ size: number, pieces: (start: number) => Pieces }} OpenStream */

/**
 * Returns null if the commitment is not this key's. No byte is yielded before its tag is checked.
 * @param {Uint8Array} key
 * @param {Uint8Array} context
 * @param {Blob} sealed
 * @returns {Promise<OpenStream | null>}
 */
export async function openStream(key, context, sealed) {
  if (sealed.size < START_BYTES) throw truncation();
  const streamStart = await readRange(sealed, 0, START_BYTES);
  const cipher = await deriveCipher(key, streamStart.subarray(0, SALT_BYTES), context);
  if (!areEqual(cipher.commitment, streamStart.subarray(SALT_BYTES))) return null;

  const chunks = sealed.slice(START_BYTES);
  if (chunks.size % SEALED_CHUNK_BYTES < TAG_BYTES) throw truncation();
  const end = Math.ceil(chunks.size / SEALED_CHUNK_BYTES);
  const openChunk = (/** @type {Uint8Array} */ chunk, /** @type {number} */ index) =>
    crypto.subtle.decrypt(cipher.parameters(index), cipher.key, chunk).catch((/** @type {Error} */ error) => {
      if (error.name !== "OperationError") throw error;
      throw index === end - 1 ? truncation() : damage("part of it fails its check");
    });
  // Check the last chunk first: it authenticates the size, so truncation shows at once.
  await transformed(chunks, SEALED_CHUNK_BYTES, { first: end - 1, end }, openChunk).next();

  return {
    size: chunks.size - end * TAG_BYTES,
    async *pieces(start) {
      const first = Math.floor(start / CHUNK_BYTES);
      let unwanted = start % CHUNK_BYTES;
      for await (const piece of transformed(chunks, SEALED_CHUNK_BYTES, { first, end }, openChunk)) {
        yield piece.subarray(unwanted);
        unwanted = 0;
      }
    },
  };
}
