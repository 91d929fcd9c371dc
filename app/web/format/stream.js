// Cobblestone-256, the stream of c2sp.org/chunked-encryption, on WebCrypto.
import { areEqual, joined, utf8, viewOf } from "../bytes.js";
import { tr } from "../phrase.js";
import { PieceReader } from "../pieces.js";
import { damage, truncation } from "../problem.js";
import { BlockSource, PIECE_BYTES, restOf } from "../source.js";

const SALT_BYTES = 24;
const START_BYTES = SALT_BYTES + 32;
const CHUNK_BYTES = 16384;
const TAG_BYTES = 16;
const SEALED_CHUNK_BYTES = CHUNK_BYTES + TAG_BYTES;
const CHUNKS_IN_PIECE = PIECE_BYTES / CHUNK_BYTES;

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
 * Gives `count` chunks to `transform` at once, and joins the results.
 * @param {Uint8Array} input
 * @param {number} chunkBytes
 * @param {number} count
 * @param {(chunk: Uint8Array, place: number) => Promise<ArrayBuffer>} transform
 */
async function transformed(input, chunkBytes, count, transform) {
  const outputs = Array.from({ length: count }, (_, i) =>
    transform(input.subarray(i * chunkBytes, (i + 1) * chunkBytes), i),
  );
  return joined((await Promise.all(outputs)).map((output) => new Uint8Array(output)));
}

/** @param {number} plainBytes */
function chunkCount(plainBytes) {
  return Math.floor(plainBytes / CHUNK_BYTES) + 1;
}

/** @param {number} plainBytes */
export function streamSize(plainBytes) {
  return START_BYTES + plainBytes + chunkCount(plainBytes) * TAG_BYTES;
}

/**
 * The size of the message in a stream, if that is whole.
 * @param {number} streamBytes
 */
export function messageSize(streamBytes) {
  const chunkBytes = streamBytes - START_BYTES;
  return chunkBytes - Math.ceil(chunkBytes / SEALED_CHUNK_BYTES) * TAG_BYTES;
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} context
 * @param {Content} message
 * @param {Job} job
 * @returns {Pieces}
 */
export async function* sealStream(key, context, message, job) {
  const salt = randomBytes(SALT_BYTES);
  const cipher = await deriveCipher(key, salt, context);
  yield joined([salt, cipher.commitment]);
  const reader = new PieceReader(message.pieces(job));
  const end = chunkCount(message.size);
  for (let first = 0; first < end; first += CHUNKS_IN_PIECE) {
    const input = await reader.take(Math.min(PIECE_BYTES, message.size - reader.position));
    yield transformed(input, CHUNK_BYTES, Math.min(CHUNKS_IN_PIECE, end - first), (chunk, place) =>
      crypto.subtle.encrypt(cipher.parameters(first + place), cipher.key, chunk),
    );
  }
}

/**
 * Returns null if the commitment is not this key's. No byte can be read before its tag is checked.
 * @param {Uint8Array} key
 * @param {Uint8Array} context
 * @param {Source} sealed
 */
export async function openStream(key, context, sealed) {
  if (sealed.size < START_BYTES) throw truncation();
  const streamStart = await sealed.read(0, START_BYTES);
  const cipher = await deriveCipher(key, streamStart.subarray(0, SALT_BYTES), context);
  if (!areEqual(cipher.commitment, streamStart.subarray(SALT_BYTES))) return null;

  const chunks = restOf(sealed, START_BYTES);
  if (chunks.size % SEALED_CHUNK_BYTES < TAG_BYTES) throw truncation();
  const size = messageSize(sealed.size);
  const end = chunkCount(size);
  const openChunks = async (/** @type {number} */ first) => {
    const count = Math.min(CHUNKS_IN_PIECE, end - first);
    const input = await chunks.read(first * SEALED_CHUNK_BYTES, (first + count) * SEALED_CHUNK_BYTES);
    return transformed(input, SEALED_CHUNK_BYTES, count, (chunk, place) =>
      crypto.subtle.decrypt(cipher.parameters(first + place), cipher.key, chunk).catch((/** @type {Error} */ error) => {
        if (error.name !== "OperationError") throw error;
        throw first + place === end - 1 ? truncation() : damage(tr("some of its content fails its check"));
      }),
    );
  };
  // Check the last chunk first: it authenticates the size, so truncation shows at once.
  await openChunks(end - 1);

  const blocks = Math.ceil(end / CHUNKS_IN_PIECE);
  const starts = Float64Array.from({ length: blocks + 1 }, (_, index) => Math.min(index * PIECE_BYTES, size));
  return new BlockSource(starts, (index) => openChunks(index * CHUNKS_IN_PIECE));
}
