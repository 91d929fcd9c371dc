// Saving as a download, for browsers that let no page write a file. They must hold all of it, as Blobs.
import { sizePhrase, tr } from "../phrase.js";
import { Problem } from "../problem.js";

/** @typedef {{ content: Content, url: string, parts: Blob[] }} Offer The parts count as held while it lasts. */

const MOST_BYTES = 1e9;

/** @type {Offer | null} */
let offer = null;

// A Blob's memory is freed only when the browser collects it, which may be long after its download.
let heldBytes = 0;
const collected = new FinalizationRegistry((/** @type {number} */ bytes) => (heldBytes -= bytes));

/**
 * Chromium writes Blobs into its profile, unencrypted, once they take 1% of the memory on Android, 20% on
 * ChromeOS and 32-bit systems, and 2 GiB elsewhere. This stays at about half of that.
 */
function room() {
  const gib = navigator.deviceMemory;
  if (!gib) return MOST_BYTES;
  // A tablet's browser calls itself a desktop one.
  const mayBeAndroid = navigator.userAgent.includes("Android") || matchMedia("(pointer: coarse)").matches;
  return Math.min(MOST_BYTES, gib * (mayBeAndroid ? 5e6 : 1e8));
}

/** @param {number} bytes */
export function checkDownloadSize(bytes) {
  if (bytes <= room()) return;
  throw new Problem(
    "failure",
    tr(
      "At %1, this is too large for this browser, which can safely save up to %2. " +
        "Use Chrome or Edge on a computer, or the Warpseal program.",
      sizePhrase(bytes),
      sizePhrase(room()),
    ),
  );
}

/** Lets the browser free the last download. One that has begun goes on. */
export function releaseDownload() {
  if (offer) URL.revokeObjectURL(offer.url);
  offer = null;
}

/**
 * @param {string} url
 * @param {string} name
 */
function startDownload(url, name) {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  return tr("Look for “%1” in your browser’s downloads. If it is not there, save it again.", name);
}

/**
 * Starts the last download again, if it was of this content. A browser may have blocked it for coming long
 * after the click.
 * @param {Content} content
 * @param {string} name
 */
export function repeatDownload(content, name) {
  return offer && offer.content === content ? startDownload(offer.url, name) : null;
}

/**
 * @param {Content} content
 * @param {string} name
 * @returns {Destination}
 */
export function downloadOf(content, name) {
  checkDownloadSize(content.size);
  releaseDownload();
  if (heldBytes + content.size > room()) {
    throw new Problem(
      "failure",
      tr(
        "The browser still holds what you saved before, and has no room for this as well. " +
          "Try again in a minute, or reload the page.",
      ),
    );
  }
  /** @type {Blob[]} */
  const parts = [];
  return {
    async write(piece) {
      const part = new Blob([piece]);
      heldBytes += part.size;
      collected.register(part, part.size);
      parts.push(part);
      // Chromium stores a Blob lazily, and reports a lack of room only when it is read.
      await part.slice(-1).arrayBuffer().catch(() => {
        throw new Problem("failure", tr("The browser has run out of memory. Close other tabs, and try again."));
      });
    },
    async finish() {
      // With this type a browser saves the content, and never shows or runs it.
      offer = { content, parts, url: URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" })) };
      return startDownload(offer.url, name);
    },
    async discard() {
      parts.length = 0;
    },
  };
}
