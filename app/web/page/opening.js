// The screens that decrypt a .wseal file, which was chosen or came inside the page.
import { hasAttached, isHtml, readAttached, readAttachment } from "../format/attachment.js";
import { readHeader } from "../format/header.js";
import { openSealed } from "../format/opener.js";
import { readSecret } from "../format/secret.js";
import { messageSize } from "../format/stream.js";
import { ChosenFiles } from "../format/volumes.js";
import { decryptedName, safeName } from "../names.js";
import { sizePhrase, tr } from "../phrase.js";
import { Problem } from "../problem.js";
import { offerForReply } from "./encrypting.js";
import { runJob } from "./job.js";
import { say } from "./language.js";
import { showResult } from "./result.js";
import { checkSavable } from "./saving.js";
import { currentScreen, element, input, showProblem, showScreen, showTypingWith } from "./view.js";

let chosen = new ChosenFiles();

/** What was last pasted, if nothing has been typed since. */
let pasted = "";

export function forgetSealed() {
  chosen = new ChosenFiles();
  input("secret").value = pasted = "";
  element("secret-form").onsubmit = null;
}

/**
 * @param {unknown} error
 * @param {Sealed | null} sealed
 */
function refuse(error, sealed) {
  const { kind, phrase } = Problem.from(error);
  showScreen("choose-sealed");
  showProblem(kind === "cut" && sealed ? sealed.whyCut : phrase);
}

/** @param {Sealed} sealed */
function askSecret({ name, source, volumes }) {
  const size = sizePhrase(source.size);
  showScreen("ask-secret", { name: safeName(name), detail: volumes > 1 ? tr("%1 in %2 parts", size, volumes) : size });
  input("secret").focus();
  input("secret").select();
}

function enteredSecret() {
  const typed = input("secret").value;
  const isAllPasted = pasted !== "" && pasted.replace(/\s/g, "") === typed.replace(/\s/g, "");
  return readSecret(typed, isAllPasted ? pasted : typed);
}

/** @param {Sealed} sealed */
async function open(sealed) {
  try {
    const opened = await runJob(tr("Opening and checking…"), async (job) => {
      const secret = await enteredSecret();
      return { secret, ...(await openSealed(sealed.source, secret, job, checkSavable)) };
    });
    if (!opened) {
      askSecret(sealed);
      return;
    }
    const { secret, plain, archive, isByPassphrase } = opened;
    const isFit = isByPassphrase && secret.isFitForReply;
    offerForReply(isFit ? { passphrase: secret.text, name: safeName(sealed.name) } : null);
    showResult(plain, archive, decryptedName(sealed.name));
    forgetSealed();
  } catch (error) {
    if (error instanceof Problem && error.kind === "secret") {
      askSecret(sealed);
      showProblem(error.phrase);
    } else {
      refuse(error, sealed);
    }
  }
}

/** @param {import("../format/header.js").Header} header */
function wordsFor({ takesPassphrase, takesRecoveryKey }) {
  if (!takesPassphrase) {
    return [tr("Enter the recovery key"), tr("Recovery key"), tr("Type the recovery key first.")];
  }
  const label = takesRecoveryKey ? tr("Passphrase or recovery key") : tr("Passphrase");
  return [tr("Enter the passphrase"), label, tr("Type the passphrase first.")];
}

/** @param {(job: Job) => Promise<Sealed>} read */
async function take(read) {
  /** @type {Sealed | null} */
  let sealed = null;
  try {
    const found = await runJob(tr("Reading the file…"), async (job) => {
      sealed = await read(job);
      return { file: sealed, header: await readHeader(sealed.source) };
    });
    if (!found) {
      showScreen("choose-sealed");
      return;
    }
    const { file, header } = found;
    if (!header.isArchive && !header.isCompressed) checkSavable(messageSize(file.source.size - header.bytes.length));
    const [title, label, whenEmpty] = wordsFor(header);
    say(element("secret-title"), title);
    say(element("secret-label"), label);
    element("secret-form").onsubmit = () => (input("secret").value === "" ? showProblem(whenEmpty) : open(file));
    askSecret(file);
  } catch (error) {
    refuse(error, sealed);
  }
}

/** @param {File[]} files */
export function takeSealed(files) {
  return take(async (job) => {
    const sealed = await chosen.add(files);
    return (await isHtml(sealed.source)) ? readAttachment(sealed.source, job) : sealed;
  });
}

/** Goes to the file that came inside the page, if there is one. */
export function startOpening() {
  const attached = element("attached").textContent || "";
  if (!hasAttached(attached)) {
    showScreen("choose-sealed");
    return;
  }
  const takeOwn = async () => {
    await take((job) => readAttached(attached, job));
    if (currentScreen() === "ask-secret") element("own-file").hidden = false;
  };
  element("own-file").onclick = takeOwn;
  takeOwn();
}

showTypingWith("show-secret", "secret");
input("secret").onpaste = ({ clipboardData }) => (pasted = clipboardData ? clipboardData.getData("text") : "");
input("secret").oninput = (event) => {
  if (!(event instanceof InputEvent && event.inputType === "insertFromPaste")) pasted = "";
};
