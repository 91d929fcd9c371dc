// The screen that offers an opened file or folder for saving.
import { contentOf } from "../format/members.js";
import { goesIntoZip, zipOf } from "../format/zip.js";
import { fileCount, sizePhrase, tr } from "../phrase.js";
import { rangeOf } from "../source.js";
import { say } from "./language.js";
import { forgetMembers, showMembers } from "./member-list.js";
import { save } from "./saving.js";
import { announce, element, showSaved, showScreen } from "./view.js";

/** Drops every reference to the plaintext and its key. */
export function forgetResult() {
  element("save").onclick = element("save-tar").onclick = null;
  forgetMembers();
}

/**
 * @param {"save" | "save-tar"} button
 * @param {Content} content
 * @param {string} name
 */
function offer(button, content, name) {
  element(button).hidden = false;
  element(button).onclick = async () => {
    const whereabouts = await save(content, name);
    if (whereabouts) showSaved(whereabouts);
  };
}

/**
 * @param {Content} content
 * @param {string} name
 */
function offerFile(content, name) {
  say(element("save"), tr("Save the file"));
  offer("save", content, name);
  return { name, detail: sizePhrase(content.size) };
}

/**
 * @param {Content} tar
 * @param {string} name
 * @param {Phrase} why
 */
function offerOnlyTar(tar, name, why) {
  say(element("save"), tr("Save all as one .tar file"));
  say(element("left-out"), why);
  offer("save", tar, `${name}.tar`);
  return { name, detail: sizePhrase(tar.size) };
}

/**
 * @param {Member[]} members
 * @param {Source} plain
 * @param {Content} tar
 * @param {string} sealedStem
 */
function offerFolder(members, plain, tar, sealedStem) {
  // The archive knows the folder's name even where the file's was hidden or changed.
  const tops = new Set(members.map(({ path }) => path.split("/", 1)[0]));
  const name = tops.size === 1 ? [...tops][0] : sealedStem;
  const zip = zipOf(members, plain);
  if (zip) {
    say(element("save"), tr("Save all as one ZIP file"));
    offer("save", zip, `${name}.zip`);
    offer("save-tar", tar, `${name}.tar`);
    if (!members.every(goesIntoZip)) {
      const why = tr("The ZIP file leaves out links and special files. “Save as .tar”, below the list, keeps them.");
      say(element("left-out"), why);
    }
  } else {
    offerOnlyTar(tar, name, tr("This is too large for a ZIP file. Windows 11, macOS and Linux open .tar files."));
  }
  showMembers(members, plain);
  element("folder").hidden = false;
  const files = members.filter(({ kind }) => kind === "file");
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return { name, detail: tr("%1 (%2)", fileCount(files.length), sizePhrase(bytes)) };
}

/**
 * @param {Source} plain
 * @param {Archive} archive
 * @param {string} name
 */
function offerArchive(plain, { members, tarBytes }, name) {
  const tar = rangeOf(plain, 0, tarBytes);
  if (!members) {
    const why = tr("This page cannot list the files in this folder. Windows 11, macOS and Linux open .tar files.");
    return offerOnlyTar(tar, name, why);
  }
  // A file with a hidden name comes as an archive of that one file.
  const isLoneFile = members.length === 1 && members[0].kind === "file" && !members[0].path.includes("/");
  if (!isLoneFile) return offerFolder(members, plain, tar, name);
  offer("save-tar", tar, `${name}.tar`);
  return offerFile(contentOf(members[0], plain), members[0].path);
}

/**
 * @param {Source} plain
 * @param {Archive | null} archive
 * @param {string} name
 */
export function showResult(plain, archive, name) {
  element("folder").hidden = element("save-tar").hidden = true;
  say(element("left-out"), null);
  const caption = archive ? offerArchive(plain, archive, name) : offerFile(rangeOf(plain), name);
  showScreen("opened", caption);
  announce(tr("“%1” is complete and unchanged. You can save it now.", caption.name));
}
