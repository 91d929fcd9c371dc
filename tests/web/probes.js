// What the tests ask of the page. page.py runs this in it, less the word "export".

/** @param {string} selector */
export function shown(selector) {
  return Array.from(document.querySelectorAll(selector)).filter((found) => found.getClientRects().length > 0);
}

/** @param {string} selector */
export function texts(selector) {
  return shown(selector).map((found) => found.textContent);
}

export function screen() {
  return shown("section")[0].id;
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
