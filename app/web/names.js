// Names in a file are untrusted. These functions make them safe to show and to save on any system.
import { utf8 } from "./bytes.js";

const MOST_SAVED_NAME_BYTES = 230;
const ENDING_CHARACTERS = 16;

/**
 * Writes as %XX what would disguise a name, such as a right-to-left override, or what a system
 * takes for part of a path.
 * @param {string} name
 */
export function safeName(name) {
  return name
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}/\\:*?"<>|]/gu, (character) => percentEscaped(utf8(character)))
    .replace(/[. ]$/, (character) => percentEscaped(utf8(character)));
}

/**
 * Cuts a name before its ending, since a browser adds to it while it saves, and gives up without a word if that
 * is too long.
 * @param {string} name
 */
export function shortened(name) {
  const characters = [...name];
  const ending = characters.splice(-ENDING_CHARACTERS).join("");
  while (utf8(characters.join("") + ending).length > MOST_SAVED_NAME_BYTES) characters.pop();
  return characters.join("") + ending;
}

/** @param {Iterable<number>} bytes */
function percentEscaped(bytes) {
  return Array.from(bytes, (byte) => "%" + byte.toString(16).toUpperCase().padStart(2, "0")).join("");
}

/**
 * A name that is not UTF-8 keeps its ASCII, and has its other bytes as %XX.
 * @param {string} stored One character a byte.
 */
export function decodedName(stored) {
  const escaped = stored.replace(/[\x80-\xff]/g, (byte) => percentEscaped([byte.charCodeAt(0)]));
  if (escaped === stored) return safeName(stored);
  try {
    const bytes = Uint8Array.from(stored, (byte) => byte.charCodeAt(0));
    return safeName(new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes));
  } catch (notUtf8) {
    return safeName(escaped);
  }
}

/** @param {string} sealedName */
export function decryptedName(sealedName) {
  // A second download is "a.pdf (1).wseal" or "a.pdf.wseal (1)", which must keep its extension.
  const renumbered = sealedName
    .replace(/(\.wseal)( ?\(\d+\))$/i, "$2$1")
    .replace(/(.)((?:\.tar)?\.\d?[a-z]\w{0,10})( ?\(\d\d?\))(\.wseal)$/i, "$1$3$2$4");
  const stem = /^(?!\.{1,2}\.wseal$)(.+)\.wseal$/is.exec(renumbered);
  return safeName(stem ? stem[1] : `${sealedName}.decrypted`);
}
