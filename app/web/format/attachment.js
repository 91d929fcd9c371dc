// A copy of this page with a .wseal file after it, as base64 in a script element that no browser runs.
import { MIB } from "../bytes.js";
import { tr } from "../phrase.js";
import { Problem, damage } from "../problem.js";
import { memorySource } from "../source.js";

/** The page's own text must not hold this tag, hence the \s. */
const OPENING_TAG = /<script\stype="application\/x-wseal"[^>]*>/;
const CLOSING_TAG = "</script>";

/** The page is under 1 MiB and the file at most 100 MB. This leaves room for longer line ends. */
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
 * Only the opening tag is parsed, and nothing is run.
 * @param {string} text All that follows the page, and perhaps the page too.
 * @param {Job} job
 * @returns {Promise<Sealed>}
 */
export async function readAttached(text, job) {
  const tag = OPENING_TAG.exec(text);
  const end = tag ? text.indexOf(CLOSING_TAG, tag.index + tag[0].length) : -1;
  if (!tag || end < 0) throw new Problem("cut", whyCut());
  const { dataset } = new DOMParser().parseFromString(tag[0] + CLOSING_TAG, "text/html").scripts[0];
  const source = memorySource(await decoded(text.slice(tag.index + tag[0].length, end), job));
  return { name: dataset.name || "attachment.wseal", source, volumes: 0, whyCut: whyCut() };
}

/**
 * Tells an attached file, however little of it arrived, from what a mail program may add to the page.
 * @param {string} text All that follows the page.
 */
export function hasAttached(text) {
  return /<script\stype="application\/x-wseal"/.test(text) || /^\s*<[^>]*$/.test(text);
}

/** @param {Source} file */
export async function isHtml(file) {
  return /<!doctype html/i.test(new TextDecoder().decode(await file.read(0, 64)));
}

/**
 * Reads the file in another copy of the page.
 * @param {Source} html
 * @param {Job} job
 */
export async function readAttachment(html, job) {
  const text = html.size <= MAX_HTML_BYTES ? new TextDecoder().decode(await html.read(0, html.size)) : "";
  if (hasAttached(text)) return readAttached(text, job);
  throw new Problem(
    "unsupported",
    tr("This is a web page with no encrypted file in it. Choose the file whose name ends in .wseal."),
  );
}
