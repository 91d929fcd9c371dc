// What a typed text may stand for. It follows secret_from_text in core/jobs/secrets.cpp.
import { utf8 } from "../bytes.js";
import { findRecoveryKeys, looksLikeRecoveryKey } from "./recovery-key.js";

/** @typedef {Awaited<ReturnType<typeof readSecret>>} Secret */

const OUTER_LINE_BREAKS = /^[\n\r\v\f\u0085\u2028\u2029]+|[\n\r\v\f\u0085\u2028\u2029]+$/g;
const TERMINAL_LINE_BYTES = 4095;
const FIELD_UTF16_UNITS = 32767;

/**
 * Earlier versions of Warpseal locked some files with a passphrase cut short, or with its line break.
 * @param {string} passphrase
 */
function earlierFormsOf(passphrase) {
  return [
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(utf8(passphrase).subarray(0, TERMINAL_LINE_BYTES)),
    passphrase.slice(0, FIELD_UTF16_UNITS).replace(/[\ud800-\udbff]$/, ""),
    `${passphrase}\n`,
    `${passphrase}\r\n`,
  ];
}

/**
 * @param {string} typed What the field holds.
 * @param {string} pasted The same with its line breaks, which a field drops.
 */
export async function readSecret(typed, pasted) {
  const text = pasted.replace(OUTER_LINE_BREAKS, "");
  const [firstLine] = text.split(/[\r\n]/, 1);
  const keys = await findRecoveryKeys(text);
  const isKey = keys.length > 0 || looksLikeRecoveryKey(text);
  const forms = [text, firstLine, typed, pasted, ...(keys.length > 0 ? [] : earlierFormsOf(text))];
  return {
    text,
    keys,
    isKey,
    /** The likeliest comes first, since each costs a derivation. */
    passphrases: [...new Set(forms)].filter((form) => form !== ""),
    isFitForReply: !isKey && text === firstLine,
  };
}
