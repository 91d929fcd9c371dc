// Takes files, from the file chooser or a drop, to the screens that open or encrypt them.
import { tr } from "../phrase.js";
import { releaseDownload } from "./download.js";
import { forgetPlain, takePlain } from "./encrypting.js";
import { isWorking } from "./job.js";
import { offerLanguages } from "./language.js";
import { forgetSealed, startOpening, takeSealed } from "./opening.js";
import { forgetResult } from "./result.js";
import { currentScreen, element, find, input, showProblem, showScreen } from "./view.js";

function forgetResults() {
  forgetResult();
  forgetPlain();
  releaseDownload();
}

/**
 * @param {"sealed" | "plain"} kind
 * @param {(files: File[]) => void} take
 */
function chooseWith(kind, take) {
  const chooser = input(`${kind}-input`);
  element(`pick-${kind}`).onclick = () => chooser.click();
  chooser.onchange = () => {
    const files = Array.from(chooser.files || []);
    chooser.value = ""; // So that the same file can be chosen again.
    if (files.length > 0) take(files);
  };
}

/** @param {DataTransfer} dropped */
function takeDrop(dropped) {
  const files = Array.from(dropped.files);
  if (files.length === 0 || isWorking() || ["no-script", "loading"].includes(currentScreen())) return;
  const isEncrypting = ["choose-plain", "ask-passphrase", "encrypted"].includes(currentScreen());
  // There a drop adds to the files chosen before.
  if (currentScreen() !== "ask-passphrase") {
    forgetResults();
    showScreen(isEncrypting ? "choose-plain" : "choose-sealed");
  }
  if (Array.from(dropped.items, (item) => item.webkitGetAsEntry()).some((entry) => entry && entry.isDirectory)) {
    showProblem(
      isEncrypting
        ? tr("That is a folder. Choose the files in it, or a ZIP file made of it.")
        : tr("That is a folder. Choose the .wseal file in it."),
    );
  } else if (isEncrypting) {
    takePlain(files);
  } else {
    takeSealed(files);
  }
}

/** @param {DragEvent} event */
function followDrag(event) {
  if (!event.dataTransfer || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault(); // Otherwise the browser would navigate to the file.
  document.body.classList.toggle("dragging", event.type === "dragover");
  if (event.type === "drop") takeDrop(event.dataTransfer);
}

offerLanguages(find("#language", HTMLSelectElement), element("translated"));
chooseWith("sealed", takeSealed);
chooseWith("plain", takePlain);
element("add-plain").onclick = element("pick-plain").onclick;
document.onsubmit = (event) => event.preventDefault();
document.ondragover = document.ondragleave = document.ondrop = followDrag;
for (const button of document.querySelectorAll("button")) {
  const screen = button.dataset.goesTo;
  if (!screen) continue;
  button.onclick = () => {
    forgetResults();
    forgetSealed();
    showScreen(screen);
  };
}
// A browser without these features keeps the first screen, which advises using another one.
if (window.crypto.subtle && window.WebAssembly) {
  element("dialog-notice").hidden = !window.showSaveFilePicker;
  for (const hint of document.querySelectorAll(".about-dialog")) {
    hint.toggleAttribute("hidden", !window.showSaveFilePicker);
  }
  showScreen("loading");
  document.addEventListener("DOMContentLoaded", startOpening); // An attached file comes after this script.
}
