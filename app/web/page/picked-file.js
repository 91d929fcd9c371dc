// Saving straight into a file that the user picks. The browser writes beside it, and renames at the end.
import { tr } from "../phrase.js";
import { Problem } from "../problem.js";

/** @param {unknown} error */
function failToWrite(error) {
  throw new Problem(
    "failure",
    tr("The file could not be saved. Check that the drive has room, or try another folder. (Details: %1)", `${error}`),
  );
}

/**
 * @param {PickedFile} file
 * @returns {Destination}
 */
export function destinationIn(file) {
  const opening = file.createWritable();
  opening.catch(() => null); // The first write reports it.
  // Closing the tab would leave the empty file that the browser has made.
  window.onbeforeunload = (event) => event.preventDefault();
  return {
    async write(piece) {
      await opening.then((stream) => stream.write(piece)).catch(failToWrite);
    },
    async finish() {
      await opening.then((stream) => stream.close()).catch(failToWrite);
      window.onbeforeunload = null;
      return tr("Saved as “%1”, in the folder that you chose.", file.name);
    },
    async discard() {
      window.onbeforeunload = null;
      try {
        await opening.then((stream) => stream.abort()).catch(() => null); // A stream that failed has ended already.
        if ((await file.getFile()).size === 0) await file.remove();
      } catch (error) {
        if (error instanceof DOMException && error.name === "NotFoundError") return;
        throw new Problem("failure", tr("Nothing was saved. If an empty file “%1” is left, delete it.", file.name));
      }
    },
  };
}
