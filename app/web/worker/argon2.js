import argon2Wasm from "argon2.wasm";
import { utf8 } from "../bytes.js";
import { kdfInputOf } from "../header.js";
import { Problem } from "../problem.js";

/**
 * @typedef {object} Argon2
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} malloc
 * @property {(...parameters: number[]) => number} argon2id_hash_raw
 */

const KEY_BYTES = 32;

// One instance, so that a second slot reuses the first one's memory.
const instantiated = WebAssembly.instantiate(argon2Wasm);

/**
 * Derives the key-encryption key of a passphrase slot.
 * @param {string} passphrase
 * @param {Uint8Array} slot
 */
export async function deriveKey(passphrase, slot) {
  const { memoryKib, passes, lanes, salt } = kdfInputOf(slot);
  const text = utf8(passphrase.replace(/\p{Zs}/gu, " ").normalize("NFC"));
  const argon2 = /** @type {Argon2} */ ((await instantiated).instance.exports);
  const { memory, malloc } = argon2;
  const place = (/** @type {Uint8Array} */ bytes) => {
    const address = malloc(bytes.length) >>> 0;
    new Uint8Array(memory.buffer).set(bytes, address);
    return address;
  };
  const key = place(new Uint8Array(KEY_BYTES));
  const status = argon2.argon2id_hash_raw(
    passes, memoryKib, lanes, place(text), text.length, place(salt), salt.length, key, KEY_BYTES,
  );
  // The header's costs are within the limits, so only a lack of memory can make it fail.
  if (status !== 0) {
    throw new Problem(
      "failure",
      `The passphrase needs ${Math.ceil(memoryKib / 1024)} MiB of memory, which this browser would not give. ` +
        "Close other tabs, or use a computer with more memory, or the Warpseal program.",
    );
  }
  return new Uint8Array(memory.buffer).slice(key, key + KEY_BYTES);
}
