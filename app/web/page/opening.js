// The screens that decrypt a chosen .wseal file.
import { readHeader } from "../header.js";
import { decryptedName, safeName } from "../names.js";
import { Problem } from "../problem.js";
import { offerForReply } from "./encrypting.js";
import { runJob } from "./job.js";
import { showResult } from "./result.js";
import { counted, element, input, showProblem, showScreen, showTypingWith, sizeText } from "./view.js";
import { SealedFile } from "./volumes.js";

let sealed = new SealedFile();

export function forgetSealed() {
  sealed = new SealedFile();
  input("secret").value = "";
}

function description() {
  const size = sizeText(new Blob(sealed.parts).size);
  const detail = sealed.isInVolumes ? `${size} in ${counted(sealed.parts.length, "part")}` : size;
  return { name: safeName(sealed.name), detail };
}

/** @param {Problem} problem */
function refuse(problem) {
  showScreen("choose-sealed");
  showProblem(problem.kind === "cut" && sealed.isInVolumes ? sealed.whyCut() : problem.message);
}

function askSecret() {
  showScreen("ask-secret", description());
  input("secret").focus();
  input("secret").select();
}

/** @param {File[]} files */
export async function takeSealed(files) {
  try {
    sealed.add(files);
    const { takesPassphrase, takesRecoveryKey } = await readHeader(new Blob(sealed.parts));
    element("secret-kind").textContent = takesPassphrase ? "passphrase" : "recovery key";
    element("secret-label").textContent =
      !takesPassphrase ? "Recovery key" : takesRecoveryKey ? "Passphrase or recovery key" : "Passphrase";
    askSecret();
  } catch (error) {
    refuse(Problem.from(error));
  }
}

async function open() {
  const secret = input("secret").value;
  if (secret === "") {
    askSecret();
    showProblem(`Type the ${element("secret-kind").textContent} first.`);
    return;
  }
  try {
    const outcome = await runJob({ kind: "decrypt", parts: sealed.parts, secret }, "Opening…", description());
    if (!outcome) {
      askSecret();
      return;
    }
    offerForReply(outcome.isByPassphrase ? { passphrase: secret, name: safeName(sealed.name) } : null);
    showResult(outcome, decryptedName(sealed.name));
    forgetSealed();
  } catch (error) {
    const problem = Problem.from(error);
    if (problem.kind === "secret") {
      askSecret();
      showProblem(problem.message);
    } else {
      refuse(problem);
    }
  }
}

showTypingWith("show-secret", "secret");
element("secret-form").onsubmit = (event) => {
  event.preventDefault();
  open();
};
