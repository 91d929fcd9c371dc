// The screens that encrypt a chosen file.
import { checkResultSize } from "../members.js";
import { safeName } from "../names.js";
import { Problem } from "../problem.js";
import { runJob } from "./job.js";
import { element, input, save, showProblem, showScreen, showTypingWith, sizeText } from "./view.js";

const LEAST_PASSPHRASE_CHARACTERS = 12;

/** @typedef {{ passphrase: string, name: string }} Opened */

/** @type {Opened | null} */
let lastOpened = null;

/**
 * Offers the passphrase that opened the last file for a reply, since both sides know it.
 * @param {Opened | null} opened
 */
export function offerForReply(opened) {
  lastOpened = opened;
}

export function forgetPlain() {
  input("passphrase").value = input("repeated").value = "";
  element("save-sealed").onclick = null;
}

/** @param {File} file */
function description(file) {
  return { name: safeName(file.name), detail: sizeText(file.size) };
}

function showPassphraseFields() {
  element("new-passphrase").hidden = input("reuse").checked;
}

/** @param {File} file */
function askPassphrase(file) {
  showScreen("ask-passphrase", description(file));
  showPassphraseFields();
  element(input("reuse").checked ? "encrypt" : "passphrase").focus();
}

function newPassphrase() {
  const passphrase = input("passphrase").value;
  if ([...passphrase].length < LEAST_PASSPHRASE_CHARACTERS) {
    throw new Problem("secret", `A short passphrase can be guessed. Use at least ${LEAST_PASSPHRASE_CHARACTERS} characters.`);
  }
  if (passphrase !== passphrase.trim()) {
    throw new Problem("secret", "The passphrase begins or ends with a space, which is easily missed. Remove it.");
  }
  if (passphrase !== input("repeated").value) {
    throw new Problem("secret", "The two passphrases differ. Type them again.");
  }
  return passphrase;
}

/** @param {File} file */
async function encrypt(file) {
  try {
    const reused = input("reuse").checked ? lastOpened : null;
    const passphrase = reused ? reused.passphrase : newPassphrase();
    const outcome = await runJob({ kind: "encrypt", file, passphrase }, "Encrypting…", description(file));
    if (!outcome) {
      askPassphrase(file);
      return;
    }
    forgetPlain();
    const name = `${safeName(file.name)}.wseal`;
    element("save-sealed").onclick = () => save(outcome.content, name);
    element("tell-passphrase").textContent = reused
      ? `Say that it has the same passphrase as “${reused.name}”. Do not write the passphrase in the message.`
      : "Tell them the passphrase another way, by phone for example. Never put it in the same message.";
    showScreen("encrypted", { name, detail: sizeText(outcome.content.size) });
  } catch (error) {
    askPassphrase(file);
    showProblem(Problem.from(error).message);
  }
}

/** @param {File[]} files */
export function takePlain(files) {
  try {
    if (files.length > 1) throw new Problem("failure", "Choose one file. To send several, make a ZIP file of them.");
    checkResultSize(files[0].size);
  } catch (error) {
    showScreen("choose-plain");
    showProblem(Problem.from(error).message);
    return;
  }
  input("reuse").checked = lastOpened !== null;
  element("reuse-option").hidden = lastOpened === null;
  element("reuse-name").textContent = lastOpened && lastOpened.name;
  element("passphrase-form").onsubmit = (event) => {
    event.preventDefault();
    encrypt(files[0]);
  };
  askPassphrase(files[0]);
}

showTypingWith("show-passphrase", "passphrase", "repeated");
input("reuse").onchange = showPassphraseFields;
