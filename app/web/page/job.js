// Long work, under a dialog that shows its progress and can cancel it.
import { tr } from "../phrase.js";
import { deriveKey } from "./argon2.js";
import { say } from "./language.js";
import { clearNotes, element, find } from "./view.js";

const LONGEST_TURN_MS = 50;

const dialog = find("#working", HTMLDialogElement);

export function isWorking() {
  return dialog.open;
}

/**
 * @param {Phrase | null} phrase
 * @param {number} [fraction]
 */
function showProgress(phrase, fraction) {
  say(element("progress-text"), phrase);
  if (fraction === undefined) element("progress").removeAttribute("value");
  else element("progress").setAttribute("value", String(fraction));
}

/** Lets the browser paint and take clicks. A timer would be slowed down in a background tab. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/**
 * @param {AbortSignal} signal
 * @returns {Job}
 */
function jobUnder(signal) {
  let [total, done, turnStart] = [0, 0, 0];
  return {
    deriveKey(passphrase, slot) {
      showProgress(tr("This takes a few seconds on purpose, so that guessing passphrases is slow."));
      return deriveKey(passphrase, slot, signal);
    },
    expect(bytes) {
      [total, done] = [bytes, 0];
    },
    async advance(bytes) {
      done += bytes;
      if (performance.now() - turnStart > LONGEST_TURN_MS) {
        const fraction = done < total ? done / total : 1;
        showProgress(tr("%1% done", Math.floor(100 * fraction)), fraction);
        turnStart = performance.now();
        await nextTurn();
      }
      if (signal.aborted) throw signal.reason;
    },
  };
}

/**
 * Returns null if the user cancels.
 * @template T
 * @param {Phrase} title
 * @param {(job: Job) => Promise<T>} work
 */
export async function runJob(title, work) {
  const cancelling = new AbortController();
  element("cancel").onclick = dialog.oncancel = (/** @type {Event} */ event) => {
    event.preventDefault(); // The dialog stays until the work has stopped.
    cancelling.abort();
  };
  clearNotes();
  // A screen reader would go on calling the old heading by the last job's title.
  element("working-title").replaceWith(element("working-title").cloneNode());
  say(element("working-title"), title);
  showProgress(null);
  dialog.showModal();
  element("working-title").focus(); // Not Cancel, which a second Enter would press.
  try {
    return await work(jobUnder(cancelling.signal));
  } catch (error) {
    if (cancelling.signal.aborted && error === cancelling.signal.reason) return null;
    throw error;
  } finally {
    dialog.close();
  }
}
