// What the tests ask of the page. page.py runs this in it, less the word "export".

/** @param {string} selector */
export function shown(selector) {
  const isFolded = (/** @type {Element} */ found) => found.matches("details:not([open]) > :not(summary)");
  const all = Array.from(document.querySelectorAll(selector));
  return all.filter((found) => found.getClientRects().length > 0 && !isFolded(found));
}

/** @param {string} selector */
export function texts(selector) {
  return shown(selector).map((found) => found.textContent);
}

export function screen() {
  return (shown("dialog")[0] || shown("section")[0]).id;
}

/** Waits a second at most. Waiting here is much cheaper than asking again and again. */
export async function becomesIdle() {
  const isBusy = () => find("dialog[open], #loading:not([hidden])");
  for (const end = Date.now() + 1000; isBusy() && Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  return !isBusy();
}

/** @param {string} selector */
export function inView(selector) {
  const [found] = shown(selector);
  found.scrollIntoView({ block: "center" });
  return found;
}

/** @param {string} selector */
export function find(selector) {
  return document.querySelector(selector);
}

export function focused() {
  return document.activeElement && document.activeElement.id;
}

export function overflow() {
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}

/** Counts the choices of files from the first call on. */
export function choicesMade() {
  const counts = document.body.dataset;
  if (!counts.choices) document.addEventListener("change", () => (counts.choices += "+"));
  counts.choices = counts.choices || "+";
  return counts.choices.length;
}

/**
 * A field drops line breaks, but tells the page what was pasted.
 * @param {string} text
 */
export function pasteLines(text) {
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  // Firefox does not take the data in the event's constructor.
  field.dispatchEvent(Object.defineProperty(new ClipboardEvent("paste"), "clipboardData", { value: clipboardData }));
  field.value = text.replace(/[\r\n]+/g, " ");
  field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
}

/**
 * Makes the browser seem to be another.
 * @param {Record<string, unknown>} facts
 */
export function pretend(facts) {
  for (const [name, value] of Object.entries(facts)) Object.defineProperty(navigator, name, { value });
}

export function forbidSaveDialog() {
  window.showSaveFilePicker = () => Promise.reject(new DOMException("", "NotAllowedError"));
}

/** @param {string} tag */
export function chooseLanguage(tag) {
  const chooser = /** @type {HTMLSelectElement} */ (find("#language"));
  chooser.value = tag;
  chooser.dispatchEvent(new Event("change"));
}

/** Every text and label that can be seen or heard, but for names, which are marked as not to be translated. */
export function translatableTexts() {
  const elements = shown("body *").filter((found) => !found.closest("[translate=no]"));
  const all = elements.flatMap((found) => [
    ...Array.from(found.childNodes, (node) => (node instanceof Text ? node.data.trim() : "")),
    ...["aria-label", "placeholder", "title", "alt"].map((name) => found.getAttribute(name)),
  ]);
  return [document.title, ...all].filter(Boolean);
}

/** Elements that stick out of the window, or whose content sticks out of them. */
export function cutOff() {
  const isCut = (/** @type {Element} */ found) => {
    const { left, right } = found.getBoundingClientRect();
    const spills = found.scrollWidth > found.clientWidth + 1 || found.scrollHeight > found.clientHeight + 4;
    const isBox = found.clientWidth > 0 && !found.matches("input, select, dialog");
    return left < 0 || right > document.documentElement.clientWidth || (isBox && spills);
  };
  return shown("body *:not(.spoken)").filter(isCut).map((found) => `${found.tagName}#${found.id}`);
}

export function namelessControls() {
  const nameOf = (/** @type {Element} */ control) => {
    const { labels } = /** @type {HTMLInputElement} */ (control);
    const label = document.getElementById(control.getAttribute("aria-labelledby") || "") || (labels && labels[0]);
    const content = control.matches("button, summary") ? control.textContent : "";
    return (control.getAttribute("aria-label") || (label && label.textContent) || content || "").trim();
  };
  const controls = shown("button, input, select, summary, progress, dialog");
  return controls.filter((control) => !nameOf(control)).map((control) => control.id);
}

/** A chooser that the page does not listen to, from which `drop` takes real files. */
export function dropSource() {
  const chooser = Object.assign(document.createElement("input"), { type: "file", id: "drop-source", multiple: true });
  return document.body.appendChild(chooser);
}

/** Whether the page kept the browser from opening the files itself. */
export function drop() {
  const chooser = /** @type {HTMLInputElement} */ (find("#drop-source"));
  const dataTransfer = new DataTransfer();
  for (const file of chooser.files || []) dataTransfer.items.add(file);
  chooser.remove();
  return !document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/**
 * Makes requests from the page and from a worker, and waits until each has ended.
 * @param {string} url
 */
export async function request(url) {
  const code = `fetch("${url}/worker").catch(String).then(() => postMessage(0))`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  await Promise.all([
    new Promise((resolve) => (worker.onmessage = resolve)),
    fetch(`${url}/fetch`).catch(String),
    new Promise((resolve) => Object.assign(new Image(), { onerror: resolve, src: `${url}/image` })),
    new Promise((resolve) => {
      document.body.append(Object.assign(document.createElement("script"), { onerror: resolve, src: `${url}/script` }));
    }),
  ]);
}
