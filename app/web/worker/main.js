// The worker derives one key. It gets no file: in WebKit the worker of a file:// page cannot read one.
import argon2Wasm from "argon2.wasm";

/**
 * @typedef {object} Argon2
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} malloc
 * @property {(...parameters: number[]) => number} derive_key
 */

const KEY_BYTES = 32;

/**
 * Returns null if there is not enough memory. Nothing else can fail, as the costs are within the limits.
 * @param {KeyRequest} request
 */
function deriveKey({ text, salt, memoryKib, passes, lanes }) {
  const argon2 = /** @type {Argon2} */ (new WebAssembly.Instance(new WebAssembly.Module(argon2Wasm)).exports);
  const place = (/** @type {Uint8Array} */ bytes) => {
    const address = argon2.malloc(bytes.length);
    new Uint8Array(argon2.memory.buffer).set(bytes, address);
    return address;
  };
  const key = place(new Uint8Array(KEY_BYTES));
  const status = argon2.derive_key(key, place(text), text.length, place(salt), memoryKib, passes, lanes);
  return status === 0 ? new Uint8Array(argon2.memory.buffer, key, KEY_BYTES).slice() : null;
}

addEventListener("message", (/** @type {MessageEvent<KeyRequest>} */ { data }) => postMessage(deriveKey(data)));
