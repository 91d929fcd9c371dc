// The page shows one screen, a <section>, at a time. All text goes in as text, never as markup.
import { say } from "./language.js";

/** A screen reader misses a change that comes together with a move of the focus. */
const ANNOUNCEMENT_DELAY_MS = 150;

let announcement = 0;

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new TypeError(selector);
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

/**
 * An element for a name, which no translator is to touch.
 * @param {"span" | "li"} tag
 * @param {string} name
 */
export function nameElement(tag, name) {
  const made = Object.assign(document.createElement(tag), { className: "name", textContent: name });
  made.setAttribute("translate", "no");
  return made;
}

/** @param {string} selector */
function onScreen(selector) {
  return find(`section:not([hidden]) ${selector}`, HTMLElement);
}

export function currentScreen() {
  return find("section:not([hidden])", HTMLElement).id;
}

export function clearNotes() {
  clearTimeout(announcement);
  for (const note of document.querySelectorAll(".problem, .saved, .spoken")) say(note, null);
}

/**
 * Tells a screen reader. The two regions for that are always there, as one that has just appeared is not read.
 * @param {Phrase} phrase
 * @param {"status" | "alert"} urgency
 */
export function announce(phrase, urgency = "status") {
  clearTimeout(announcement);
  announcement = setTimeout(() => say(element(urgency), phrase), ANNOUNCEMENT_DELAY_MS);
}

/**
 * @param {string} id
 * @param {Caption} [file]
 */
export function showScreen(id, file) {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
  clearNotes();
  if (file) {
    onScreen(".file .name").textContent = file.name;
    say(onScreen(".file .size"), file.detail);
  }
  onScreen("h1").focus();
}

/** @param {Phrase} phrase */
export function showProblem(phrase) {
  clearNotes();
  say(onScreen(".problem"), phrase);
  onScreen(".problem").scrollIntoView({ block: "nearest" });
  announce(phrase, "alert");
}

/** @param {Phrase} phrase */
export function showSaved(phrase) {
  clearNotes();
  say(onScreen(".saved"), phrase);
  announce(phrase);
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
