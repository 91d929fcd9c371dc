// The screen that offers an opened file, or a folder's members, for saving.
import { contentOf, fitInZip, goesIntoZip } from "../members.js";
import { Problem } from "../problem.js";
import { runJob } from "./job.js";
import { counted, element, input, save, showProblem, showScreen, sizeText } from "./view.js";

const ROWS_AT_A_TIME = 100;
const ROWS_WITHOUT_FILTER = 10;

/** Drops every reference to the plaintext. */
export function forgetResult() {
  for (const id of ["save", "save-tar", "more"]) element(id).onclick = null;
  input("filter").oninput = null;
  input("filter").value = "";
  element("members").replaceChildren();
}

/** @param {string} path */
function lastPart(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * @param {Member} member
 * @param {Blob} tar
 */
function saveMember(member, tar) {
  try {
    save(contentOf(member, tar), lastPart(member.path));
    return true;
  } catch (error) {
    showProblem(Problem.from(error).message);
    return false;
  }
}

/**
 * @param {string} className
 * @param {string} textContent
 */
function span(className, textContent) {
  return Object.assign(document.createElement("span"), { className, textContent });
}

/**
 * @param {Member} member
 * @param {Blob} tar
 */
function rowFor(member, tar) {
  const { path, kind, size, target } = member;
  const what = kind === "file" ? sizeText(size) : kind === "link" ? `A link to ${target}` : "A special file, with no content";
  const place = path.includes("/") ? ` · in ${path.slice(0, path.lastIndexOf("/"))}` : "";
  const text = document.createElement("div");
  text.append(span("name", lastPart(path)), span("hint", what + place));
  const row = document.createElement("li");
  row.append(text);
  if (kind !== "file") return row;
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Save" });
  button.setAttribute("aria-label", `Save ${path}`);
  button.onclick = () => {
    if (saveMember(member, tar)) button.textContent = "Save again";
  };
  row.append(button);
  return row;
}

/**
 * @param {Member[]} members
 * @param {Blob} tar
 */
function listMembers(members, tar) {
  const folded = (/** @type {string} */ text) => text.normalize("NFC").toLowerCase();
  const wanted = folded(input("filter").value);
  const matching = members.filter(({ path }) => folded(path).includes(wanted));
  const list = element("members");
  const addRows = () => {
    const start = list.children.length;
    const rows = matching.slice(start, start + ROWS_AT_A_TIME).map((member) => rowFor(member, tar));
    list.append(...rows);
    element("more").hidden = list.children.length === matching.length;
    element("more").textContent = `Show more (${(matching.length - list.children.length).toLocaleString("en")} left)`;
    return rows;
  };
  list.replaceChildren();
  addRows();
  element("no-match").textContent = wanted && matching.length === 0 ? "No file has that in its name." : "";
  element("more").onclick = () => {
    const button = addRows()[0].querySelector("button");
    if (button) button.focus();
  };
}

/**
 * @param {Member[]} members
 * @param {Blob} tar
 * @param {{ name: string, detail: string }} folder
 */
async function saveZip(members, tar, folder) {
  try {
    const outcome = await runJob({ kind: "zip", members, tar }, "Making the ZIP file…", folder);
    showScreen("opened", folder);
    if (!outcome) return;
    // A browser may block a download long after the click, so a second click saves at once.
    const saveMade = () => save(outcome.content, `${folder.name}.zip`);
    element("save").onclick = saveMade;
    saveMade();
  } catch (error) {
    showScreen("opened", folder);
    showProblem(Problem.from(error).message);
  }
}

/**
 * @param {Member[]} members
 * @param {Blob} tar
 * @param {string} sealedStem
 */
function showFolder(members, tar, sealedStem) {
  // The archive knows the folder's name even where the file's was hidden or changed.
  const tops = new Set(members.map(({ path }) => path.split("/", 1)[0]));
  const files = members.filter(({ kind }) => kind === "file");
  const folder = {
    name: tops.size === 1 ? [...tops][0] : sealedStem,
    detail: `${counted(files.length, "file")}, ${sizeText(files.reduce((sum, { size }) => sum + size, 0))}`,
  };
  const saveTar = () => save(tar, `${folder.name}.tar`);
  const canZip = fitInZip(members);
  element("save").textContent = canZip ? "Save all as one ZIP file" : "Save all as one .tar file";
  element("save").onclick = canZip ? () => saveZip(members, tar, folder) : saveTar;
  element("save-tar").onclick = saveTar;
  element("save-tar").hidden = !canZip;
  element("left-out").textContent = !canZip
    ? "This folder is too large for a ZIP file. Windows 11, macOS and Linux open .tar files."
    : members.every(goesIntoZip)
      ? ""
      : "The ZIP file leaves out links and special files. “Save as .tar”, below, keeps them.";

  const listed = members.filter(({ kind }) => kind !== "folder");
  input("filter").hidden = listed.length <= ROWS_WITHOUT_FILTER;
  input("filter").oninput = () => listMembers(listed, tar);
  listMembers(listed, tar);
  element("folder").hidden = false;
  showScreen("opened", folder);
}

/**
 * @param {Outcome} outcome
 * @param {string} name
 */
export function showResult({ content, members }, name) {
  // A file with a hidden name comes as an archive of that one file.
  const lone =
    members && members.length === 1 && members.find(({ kind, path }) => kind === "file" && !path.includes("/"));
  if (members && !lone) {
    showFolder(members, content, name);
    return;
  }
  element("folder").hidden = true;
  element("save-tar").hidden = !lone;
  element("save-tar").onclick = () => save(content, `${name}.tar`);
  element("save").textContent = "Save the file";
  element("save").onclick = () => (lone ? saveMember(lone, content) : save(content, name));
  showScreen("opened", { name: lone ? lone.path : name, detail: sizeText((lone || content).size) });
}
