// Saves content into a file that the user picks or, where the browser has no such thing, as a download.
import { shortened } from "../names.js";
import { tr } from "../phrase.js";
import { batched } from "../pieces.js";
import { Problem } from "../problem.js";
import { checkDownloadSize, downloadOf, repeatDownload } from "./download.js";
import { runJob } from "./job.js";
import { destinationIn } from "./picked-file.js";
import { showProblem } from "./view.js";

/**
 * Throws if this browser could not save so much.
 * @param {number} bytes
 */
export function checkSavable(bytes) {
  if (!window.showSaveFilePicker) checkDownloadSize(bytes);
}

/**
 * Returns null if the user picks no file.
 * @param {Content} content
 * @param {string} name
 */
async function destinationFor(content, name) {
  if (!window.showSaveFilePicker) return downloadOf(content, name);
  try {
    // The dialog then lists no originals, which the browser would empty if one were picked.
    const types = name.endsWith(".wseal") ? [{ accept: { "application/x-warpseal": [".wseal"] } }] : [];
    return destinationIn(await window.showSaveFilePicker({ suggestedName: name, types }));
  } catch (error) {
    const reason = error instanceof DOMException && error.name;
    if (reason === "AbortError") return null;
    // An employer's policy, or a mail program's frame, may forbid the dialog.
    if (reason === "NotAllowedError" || reason === "SecurityError") return downloadOf(content, name);
    throw error;
  }
}

/**
 * @param {Content} content
 * @param {string} name
 * @param {Job} job
 */
async function write(content, name, job) {
  const destination = await destinationFor(content, name);
  if (!destination) return null;
  try {
    job.expect(content.size + (content.extraWork || 0));
    for await (const piece of batched(content.pieces(job))) {
      await destination.write(piece);
      await job.advance(piece.length);
    }
    return await destination.finish();
  } catch (error) {
    await destination.discard();
    throw error;
  }
}

/**
 * Returns where the user finds the result, or else shows why there is none. Call it straight from a click,
 * since a browser shows its dialog only then.
 * @param {Content} content
 * @param {string} name
 */
export async function save(content, name, title = tr("Saving…")) {
  const short = shortened(name);
  try {
    const whereabouts = repeatDownload(content, short) || (await runJob(title, (job) => write(content, short, job)));
    if (!whereabouts) showProblem(tr("Cancelled. Nothing was saved."));
    return whereabouts;
  } catch (error) {
    showProblem(Problem.from(error).phrase);
    return null;
  }
}
