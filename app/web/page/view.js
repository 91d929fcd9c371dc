// The page shows one screen, a <section>, at a time. All text goes in as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 */
function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
export function element(id) {
  return find(`#${id}`, HTMLElement);
}

/** @param {string} id */
export function input(id) {
  return find(`#${id}`, HTMLInputElement);
}

/** @param {string} selector */
function onScreen(selector) {
  return find(`section:not([hidden]) ${selector}`, HTMLElement);
}

export function currentScreen() {
  return find("section:not([hidden])", HTMLElement).id;
}

/**
 * @param {string} id
 * @param {{ name: string, detail: string }} [file]
 */
export function showScreen(id, file) {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
  for (const note of document.querySelectorAll(".problem, .saved")) note.textContent = "";
  if (file) {
    onScreen(".file .name").textContent = file.name;
    onScreen(".file .size").textContent = file.detail;
  }
  onScreen("h1").focus();
}

/** @param {string} message */
export function showProblem(message) {
  onScreen(".problem").textContent = message;
  onScreen(".problem").scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} bytes */
export function sizeText(bytes) {
  if (bytes < 1000) return counted(bytes, "byte");
  const power = Math.min(Math.floor(Math.log10(Number(bytes.toPrecision(3))) / 3), 4);
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${" kMGT"[power]}B`;
}

/** @type {string[]} */
const savedUrls = [];

/**
 * @param {Blob} content
 * @param {string} name
 */
export function save(content, name) {
  const link = document.createElement("a");
  // With this type a browser saves the content, and never shows or runs it.
  link.href = URL.createObjectURL(content.slice(0, content.size, "application/octet-stream"));
  link.download = name;
  link.click();
  savedUrls.push(link.href);
  onScreen(".saved").textContent = `Look for “${name}” in your browser’s downloads.`;
}

/** Lets the browser free the content offered for saving. A download that has begun goes on. */
export function releaseSaved() {
  for (const url of savedUrls.splice(0)) URL.revokeObjectURL(url);
}

/**
 * @param {string} checkbox
 * @param {string[]} fields
 */
export function showTypingWith(checkbox, ...fields) {
  input(checkbox).onchange = () => {
    for (const field of fields) input(field).type = input(checkbox).checked ? "text" : "password";
  };
}
