// The list of what a folder holds, with a button to save each file.
import { contentOf } from "../format/members.js";
import { sizePhrase, tr } from "../phrase.js";
import { say } from "./language.js";
import { save } from "./saving.js";
import { announce, element, input, nameElement, showSaved } from "./view.js";

const ROWS_AT_A_TIME = 100;
const ROWS_WITHOUT_FILTER = 10;

export function forgetMembers() {
  element("more").onclick = input("filter").oninput = null;
  input("filter").value = "";
  element("members").replaceChildren();
}

/** @param {Member} member */
function descriptionOf({ path, kind, size, target }) {
  let what = sizePhrase(size);
  if (kind === "link") what = tr("A link to %1", target);
  if (kind === "special") what = tr("A special file, with no content");
  return path.includes("/") ? tr("%1 · in the folder %2", what, path.slice(0, path.lastIndexOf("/"))) : what;
}

/**
 * @param {Member} member
 * @param {string} name
 * @param {Source} tar
 */
function saveButton(member, name, tar) {
  const content = contentOf(member, tar);
  const button = Object.assign(document.createElement("button"), { type: "button" });
  say(button, tr("Save"));
  say(button, tr("Save %1", member.path), "aria-label");
  button.onclick = async () => {
    const whereabouts = await save(content, name);
    if (!whereabouts) return;
    showSaved(whereabouts);
    say(button, tr("Save again"));
  };
  return button;
}

/**
 * @param {Member} member
 * @param {Source} tar
 */
function rowFor(member, tar) {
  const name = member.path.slice(member.path.lastIndexOf("/") + 1);
  const hint = Object.assign(document.createElement("span"), { className: "hint" });
  say(hint, descriptionOf(member));
  const text = document.createElement("div");
  text.append(nameElement("span", name), hint);
  const row = document.createElement("li");
  row.append(text);
  if (member.kind === "file") row.append(saveButton(member, name, tar));
  return row;
}

/**
 * @param {Member[]} members
 * @param {Source} tar
 */
function showMatching(members, tar) {
  const folded = (/** @type {string} */ text) => text.normalize("NFC").toLowerCase();
  const wanted = folded(input("filter").value);
  const matching = members.filter(({ path }) => folded(path).includes(wanted));
  const list = element("members");
  const addRows = () => {
    const start = list.children.length;
    const rows = matching.slice(start, start + ROWS_AT_A_TIME).map((member) => rowFor(member, tar));
    list.append(...rows);
    element("more").hidden = list.children.length === matching.length;
    say(element("more"), tr("Show more (%1 left)", matching.length - list.children.length));
    return rows;
  };
  list.replaceChildren();
  addRows();
  element("more").onclick = () => {
    const button = addRows()[0].querySelector("button");
    if (button) button.focus();
  };
  const noMatch = wanted && matching.length === 0 ? tr("No file has that in its name.") : null;
  say(element("no-match"), noMatch);
  if (wanted) announce(noMatch || tr("Found: %1", matching.length));
}

/**
 * @param {Member[]} members
 * @param {Source} tar
 */
export function showMembers(members, tar) {
  const listed = members.filter(({ kind }) => kind !== "folder");
  input("filter").hidden = listed.length <= ROWS_WITHOUT_FILTER;
  input("filter").oninput = () => showMatching(listed, tar);
  showMatching(listed, tar);
}
