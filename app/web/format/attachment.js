// A copy of this page with a .wseal file after it, as base64 in a script element that no browser runs.
import { MIB } from "../bytes.js";
import { tr } from "../phrase.js";
import { Problem, damage } from "../problem.js";
import { memorySource } from "../source.js";

/** The page's own text must not hold this tag, hence the \s. */
const OPENING_TAG = /<script\stype="application\/x-wseal"(?:\s+data-name="[^"]*")?>/;
const CLOSING_TAG = "</script>";
const LINE_LENGTH = 76;

/** The page is under 1 MiB and the file at most 100 MB. These leave room for longer line ends. */
const MAX_PAGE_BYTES = 2 * MIB;
const MAX_HTML_BYTES = 150 * MIB;

function whyCut() {
  return tr(
    "This attachment was cut short, so the encrypted file in it is incomplete. " +
      "Download it again, or ask the sender to send it again.",
  );
}

function notBase64() {
  return damage(tr("the attachment’s text was changed"));
}

/**
 * @param {string} text
 * @param {Job} job
 */
async function decoded(text, job) {
  const bytes = new Uint8Array(Math.ceil(text.length / 4) * 3);
  let [size, digits] = [0, ""];
  job.expect(text.length);
  for (let start = 0; start < text.length; start += MIB) {
    digits += text.slice(start, start + MIB).replace(/[\t\n\r ]+/g, "");
    const whole = digits.length - (digits.length % 4);
    let binary;
    try {
      binary = atob(digits.slice(0, whole));
    } catch (error) {
      throw notBase64();
    }
    for (let i = 0; i < binary.length; ++i) bytes[size + i] = binary.charCodeAt(i);
    size += binary.length;
    digits = digits.slice(whole);
    await job.advance(MIB);
  }
  if (digits !== "") throw notBase64();
  return bytes.subarray(0, size);
}

/**
 * @param {HTMLElement} holder
 * @param {string} base64
 * @param {Job} job
 * @returns {Promise<Sealed>}
 */
async function sealedIn(holder, base64, job) {
  const source = memorySource(await decoded(base64, job));
  return { name: holder.dataset.name || "attachment.wseal", source, volumes: 0, whyCut: whyCut() };
}

/** @param {Document} page */
export function holderIn(page) {
  return /** @type {HTMLElement | null} */ (page.querySelector('script[type="application/x-wseal"]'));
}

/**
 * Reads the file that came with the running page.
 * @param {HTMLElement} holder
 * @param {Job} job
 */
export async function readOwnAttachment(holder, job) {
  const base64 = holder.textContent || "";
  // The parser does not say whether it met the closing tag, but the line end after that tag shows it. An editor
  // may drop that one, so a file cut just after a full line passes here, and is found out by its last chunk.
  const mayBeWhole = holder.nextSibling !== null || (base64.length > LINE_LENGTH && base64.endsWith("\n"));
  if (!mayBeWhole) throw new Problem("cut", whyCut());
  return sealedIn(holder, base64, job);
}

/** @param {Source} file */
export async function isHtml(file) {
  return /^\s*<!doctype html>/i.test(new TextDecoder().decode(await file.read(0, 64)));
}

/**
 * Reads the file in another copy of the page. Only the opening tag is parsed, and nothing is run.
 * @param {Source} html
 * @param {Job} job
 */
export async function readAttachment(html, job) {
  const textUpTo = async (/** @type {number} */ end) => new TextDecoder().decode(await html.read(0, end));
  const tag = html.size <= MAX_HTML_BYTES && OPENING_TAG.exec(await textUpTo(MAX_PAGE_BYTES));
  const holder = tag && holderIn(new DOMParser().parseFromString(tag[0] + CLOSING_TAG, "text/html"));
  if (!tag || !holder) {
    throw new Problem(
      "unsupported",
      tr("This is a web page with no encrypted file in it. Choose the file whose name ends in .wseal."),
    );
  }
  const text = await textUpTo(html.size);
  const end = text.indexOf(CLOSING_TAG, tag.index + tag[0].length);
  if (end < 0) throw new Problem("cut", whyCut());
  return sealedIn(holder, text.slice(tag.index + tag[0].length, end), job);
}
