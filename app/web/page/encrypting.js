// The screens that encrypt one chosen file, or several as a bundle.
import { bundleOf } from "../format/bundle.js";
import { seal, sealedSize } from "../format/container.js";
import { looksLikeRecoveryKey } from "../format/recovery-key.js";
import { safeName, shortened } from "../names.js";
import { fileCount, sizePhrase, tr } from "../phrase.js";
import { Problem } from "../problem.js";
import { fileSource, rangeOf } from "../source.js";
import { say } from "./language.js";
import { checkSavable, save } from "./saving.js";
import { announce, element, input, nameElement, showProblem, showSaved, showScreen, showTypingWith } from "./view.js";

const LEAST_PASSPHRASE_CHARACTERS = 12;
const BUNDLE_NAME = "bundle.wseal";
const PUBLIC_KEY = /^(age1\S{58,}$|ssh-(ed25519|rsa) AAAA)/;

/** @typedef {{ passphrase: string, name: string }} Opened */

/** @type {Opened | null} */
let lastOpened = null;

/** @type {File[]} */
let chosen = [];

/**
 * Offers the passphrase that opened the last file for a reply, since both sides know it.
 * @param {Opened | null} opened
 */
export function offerForReply(opened) {
  lastOpened = opened;
}

export function forgetPlain() {
  chosen = [];
  input("passphrase").value = input("repeated").value = "";
  element("save-sealed").onclick = element("passphrase-form").onsubmit = null;
}

function showPassphraseFields() {
  element("new-passphrase").hidden = input("reuse").checked;
}

/** @param {string} passphrase */
function faultIn(passphrase) {
  if ([...passphrase].length < LEAST_PASSPHRASE_CHARACTERS) {
    return tr("A short passphrase can be guessed. Use at least %1 characters.", LEAST_PASSPHRASE_CHARACTERS);
  }
  if (passphrase !== passphrase.trim()) {
    return tr("The passphrase begins or ends with a space, which is easily missed. Remove it.");
  }
  if (PUBLIC_KEY.test(passphrase) || looksLikeRecoveryKey(passphrase)) {
    return tr("That is a key, and this page encrypts only with a passphrase. Make one up from several words.");
  }
  return passphrase === input("repeated").value ? null : tr("The two passphrases differ. Type them again.");
}

/**
 * @param {Content} plain
 * @param {File[]} files
 */
async function encrypt(plain, files) {
  const reused = input("reuse").checked ? lastOpened : null;
  const passphrase = reused ? reused.passphrase : input("passphrase").value;
  const fault = !reused && faultIn(passphrase);
  if (fault) {
    showProblem(fault);
    return;
  }
  const isBundle = files.length > 1;
  const name = isBundle ? BUNDLE_NAME : shortened(`${safeName(files[0].name)}.wseal`);
  /** @type {Content} */
  const sealed = { size: sealedSize(plain.size), pieces: (job) => seal(plain, isBundle, passphrase, job) };
  const saveSealed = async () => {
    const whereabouts = await save(sealed, name, tr("Encrypting…"));
    if (!whereabouts) return;
    forgetPlain();
    element("save-sealed").onclick = saveSealed;
    showScreen("encrypted", { name, detail: sizePhrase(sealed.size) });
    showSaved(whereabouts);
  };
  say(
    element("tell-passphrase"),
    reused
      ? tr("Say that it has the same passphrase as “%1”. Do not write the passphrase in the message.", reused.name)
      : tr("Tell the receiver the passphrase another way, by phone for example. Never put it in the same message."),
  );
  await saveSealed();
}

/** @param {File[]} files */
function captionOf(files) {
  const size = sizePhrase(files.reduce((sum, file) => sum + file.size, 0));
  if (files.length === 1) return { name: safeName(files[0].name), detail: size };
  return { name: BUNDLE_NAME, detail: tr("%1 (%2)", fileCount(files.length), size) };
}

/**
 * Adds to the files chosen so far, since a file dialog shows just one folder.
 * @param {File[]} added
 */
export function takePlain(added) {
  const files = [...chosen, ...added];
  try {
    const plain = files.length > 1 ? bundleOf(files) : rangeOf(fileSource(files[0]));
    checkSavable(sealedSize(plain.size));
    element("passphrase-form").onsubmit = () => encrypt(plain, files);
  } catch (error) {
    showProblem(Problem.from(error).phrase);
    return;
  }
  if (chosen.length === 0) input("reuse").checked = lastOpened !== null;
  chosen = files;
  element("reuse-option").hidden = lastOpened === null;
  say(element("reuse-text"), lastOpened && tr("Use the same passphrase that opened “%1”", lastOpened.name));
  element("bundle").hidden = files.length === 1;
  element("bundled").replaceChildren(...files.map(({ name }) => nameElement("li", safeName(name))));
  const caption = captionOf(files);
  showScreen("ask-passphrase", caption);
  showPassphraseFields();
  element(input("reuse").checked ? "encrypt" : "passphrase").focus();
  if (files.length > 1) announce(caption.detail);
}

showTypingWith("show-passphrase", "passphrase", "repeated");
input("reuse").onchange = showPassphraseFields;
