import { areEqual } from "../bytes.js";

const BASE32_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** @param {string} text */
function significant(text) {
  return text.replace(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
}

/** @param {string} text */
export function looksLikeRecoveryKey(text) {
  return significant(text).includes("WSEALKEY");
}

/**
 * Finds a key anywhere in the text, since a key file pasted into a field loses its line ends.
 * @param {string} text
 */
export async function findRecoveryKey(text) {
  for (const [, digits] of significant(text).matchAll(/WSEALKEY(?=([A-Z2-7]{56}))/g)) {
    const bits = Array.from(digits, (digit) => BASE32_DIGITS.indexOf(digit).toString(2).padStart(5, "0")).join("");
    const bytes = Uint8Array.from(bits.match(/.{8}/g) || [], (byte) => parseInt(byte, 2));
    const key = bytes.subarray(0, 32);
    const checksum = new Uint8Array(await crypto.subtle.digest("SHA-256", key), 0, 3);
    if (areEqual(checksum, bytes.subarray(32))) return key;
  }
  return null;
}
