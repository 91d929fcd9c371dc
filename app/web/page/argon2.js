// Argon2 cannot pause, so it runs in a worker. Ending that cancels it, and frees its memory.
import { utf8 } from "../bytes.js";
import { kdfInputOf } from "../format/header.js";
import { sizePhrase, tr } from "../phrase.js";
import { Problem } from "../problem.js";
import { element } from "./view.js";

const workerUrl = URL.createObjectURL(
  new Blob([element("worker-source").textContent || ""], { type: "text/javascript" }),
);

/** @param {number} bytes */
function lackOfMemory(bytes) {
  return new Problem(
    "failure",
    tr(
      "Checking the passphrase needs %1 of memory, which this browser would not give. " +
        "Close other tabs, or use a computer with more memory, or the Warpseal program.",
      sizePhrase(bytes),
    ),
  );
}

/**
 * Derives the wrapping key of a passphrase slot.
 * @param {string} passphrase
 * @param {Uint8Array} slot
 * @param {AbortSignal} signal
 * @returns {Promise<Uint8Array>}
 */
export async function deriveKey(passphrase, slot, signal) {
  if (signal.aborted) throw signal.reason;
  /** @type {KeyRequest} */
  const request = { ...kdfInputOf(slot), text: utf8(passphrase.replace(/\p{Zs}/gu, " ").normalize("NFC")) };
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      worker.onerror = (event) => reject(Problem.from(event.message || "Worker"));
      worker.onmessage = ({ data }) => (data ? resolve(data) : reject(lackOfMemory(request.memoryKib * 1024)));
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
  }
}
