import { areEqual } from "../bytes.js";

const BASE32_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** @param {string} text */
function significant(text) {
  return text.replace(/[^A-Za-z0-9]/g, "").toUpperCase();
}

/** @param {string} text */
export function looksLikeRecoveryKey(text) {
  return text.includes("WSEAL-KEY-") || /WSEALKEY.{48}/.test(significant(text));
}

/**
 * Finds keys anywhere in the text, such as a key file or a quoted mail, whatever parts their groups.
 * @param {string} text
 */
export async function findRecoveryKeys(text) {
  const keys = [];
  const forms = new Set([text, text.replace(/^\s*#.*/gm, "")].map(significant));
  for (const [, digits] of [...forms].join(" ").matchAll(/WSEALKEY(?=([A-Z2-7]{56}))/g)) {
    const bits = Array.from(digits, (digit) => BASE32_DIGITS.indexOf(digit).toString(2).padStart(5, "0")).join("");
    const bytes = Uint8Array.from(bits.match(/.{8}/g) || [], (byte) => parseInt(byte, 2));
    const key = bytes.subarray(0, 32);
    const checksum = new Uint8Array(await crypto.subtle.digest("SHA-256", key), 0, 3);
    if (areEqual(checksum, bytes.subarray(32))) keys.push(key);
  }
  return keys;
}
