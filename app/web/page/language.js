// Puts phrases into the page in the reader's language, and again when that changes.
import { Phrase } from "../phrase.js";

/** @typedef {"text" | "aria-label" | "placeholder"} Place */

/** @type {Language} */
const ENGLISH = { tag: "en", name: "English", texts: {} };
const TRANSLATIONS = /** @type {HTMLScriptElement} */ (document.getElementById("languages")).text;
/** @type {Language[]} */
const LANGUAGES = [ENGLISH, ...JSON.parse(TRANSLATIONS)];

/** @type {WeakMap<Element, Map<Place, Phrase | null>>} */
const said = new WeakMap();
let language = browserLanguage();

function browserLanguage() {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const offered = navigator.languages.flatMap((wanted) => LANGUAGES.filter(({ tag }) => base(tag) === base(wanted)));
  return offered[0] || ENGLISH;
}

/**
 * @param {Element} target
 * @param {Phrase | null} phrase
 * @param {Place} place
 */
export function say(target, phrase, place = "text") {
  said.set(target, (said.get(target) || new Map()).set(place, phrase));
  const text = phrase ? phrase.in(language) : "";
  if (place === "text") target.textContent = text;
  else target.setAttribute(place, text);
}

/** Takes the markup's English for phrases, as translations.py does. */
function adoptMarkup() {
  for (const target of document.querySelectorAll("title, body *:not(script)")) {
    if (target.closest("[translate=no]")) continue;
    const text = target.children.length === 0 && (target.textContent || "").trim().replace(/\s+/g, " ");
    if (text) say(target, new Phrase(text, []));
    for (const place of /** @type {const} */ (["aria-label", "placeholder"])) {
      const label = target.getAttribute(place);
      if (label) say(target, new Phrase(label, []), place);
    }
  }
}

/**
 * @param {HTMLSelectElement} chooser
 * @param {HTMLElement} notice Says who translated the page.
 */
export function offerLanguages(chooser, notice) {
  adoptMarkup();
  for (const { tag, name } of LANGUAGES) {
    const option = Object.assign(new Option(name, tag), { lang: tag });
    option.setAttribute("translate", "no");
    chooser.add(option);
  }
  const follow = () => {
    language = LANGUAGES[chooser.selectedIndex];
    document.documentElement.lang = language.tag;
    notice.hidden = language === ENGLISH;
    for (const target of document.querySelectorAll("*")) {
      for (const [place, phrase] of said.get(target) || []) say(target, phrase, place);
    }
  };
  chooser.value = language.tag;
  chooser.hidden = false;
  chooser.onchange = follow;
  follow();
}
