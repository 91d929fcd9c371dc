// A file may come cut into NAME.wseal.001, .002 and so on. The page calls them parts.
import { areEqual } from "../bytes.js";
import { safeName } from "../names.js";
import { tr } from "../phrase.js";
import { Problem, truncation } from "../problem.js";
import { fileSource } from "../source.js";
import { LARGEST_HEADER_BYTES, MAGIC } from "./header.js";

/** Browsers and sync programs add marks, as in "a.wseal (1).001". See core/files/renamed_volumes.cpp. */
const VOLUME = /^(.*\.wseal)(?:(?:[ (_-]|\.sync-conflict).*)?\.(\d{3,4})(?: ?\(.*\)|\.\d\d?)?$/is;
const VOLUME_OF_ANY_NAME = /^(.+)\.(\d{3,4})$/s;
const WHOLE = /\.wseal(?: ?\(\d+\))?$/i;

/**
 * People select all that they were sent, with this page and any parity file.
 * @param {File[]} files
 */
function likeliestOf(files) {
  const choices = [[VOLUME, WHOLE], [VOLUME_OF_ANY_NAME], [/\.html?$/i]].map((forms) =>
    files.filter(({ name }) => forms.some((form) => form.test(name))),
  );
  return choices.find((choice) => choice.length > 0) || files;
}

/** @param {File} file */
async function beginsAsSealed(file) {
  return areEqual(await fileSource(file).read(0, MAGIC.length), MAGIC);
}

/**
 * Whether a first volume's size is that of the others, and a header that has grown.
 * @param {number} first
 * @param {number} other
 */
function mayHaveGrown(first, other) {
  return first > other && first - other < LARGEST_HEADER_BYTES && (first - other) % 512 === 0;
}

/** The files chosen for opening. The parts of one may be given together, or one after another. */
export class ChosenFiles {
  constructor() {
    this.name = "";
    /** @type {Map<number, File>} By volume number. A whole file has the number 0. */
    this.byNumber = new Map();
  }

  /**
   * @param {File} file
   * @param {boolean} isAlone
   */
  async volumeOf(file, isAlone) {
    const whole = { name: file.name, number: 0, file };
    const match = VOLUME.exec(file.name) || VOLUME_OF_ANY_NAME.exec(file.name);
    if (!match) return whole;
    const volume = { name: match[1], number: Number(match[2]), file };
    // Separate files may have numbered names too. Of a set, only the first volume has the magic.
    if (await beginsAsSealed(file)) return volume.number === 1 ? volume : whole;
    return VOLUME.test(file.name) || !isAlone || volume.name === this.name ? volume : whole;
  }

  /**
   * @param {File[]} given
   * @returns {Promise<Sealed>}
   */
  async add(given) {
    const files = likeliestOf(given);
    const chosen = await Promise.all(files.map((file) => this.volumeOf(file, files.length === 1)));
    if (chosen.some(({ name, number }) => name !== chosen[0].name || (number === 0 && chosen.length > 1))) {
      throw new Problem("failure", tr("These are different files. Open them one at a time."));
    }
    // Start over when a set is chosen again: it may be a newer one of that name, with fewer parts.
    const isAnew = chosen[0].number === 0 || (chosen.length > 1 && chosen.some(({ number }) => number === 1));
    if (isAnew || chosen[0].name !== this.name || this.byNumber.has(0)) this.byNumber.clear();
    this.name = chosen[0].name;
    // Of two downloads of one volume, the longer is set last, and so is kept.
    for (const { number, file } of chosen.sort((a, b) => a.file.size - b.file.size)) this.byNumber.set(number, file);

    const whole = this.byNumber.get(0);
    if (!whole) return this.joinedVolumes();
    return { name: this.name, source: fileSource(whole), volumes: 0, whyCut: truncation().phrase };
  }

  /** @returns {Sealed} */
  joinedVolumes() {
    const parts = Array.from({ length: this.byNumber.size }, (_, i) => {
      const part = this.byNumber.get(i + 1);
      if (!part) throw new Problem("failure", this.missing(i + 1));
      return part;
    });
    return { name: this.name, source: fileSource(new Blob(parts)), volumes: parts.length, whyCut: this.whyCut(parts) };
  }

  /** @param {number} number */
  usualName(number) {
    return `${safeName(this.name)}.${String(number).padStart(3, "0")}`;
  }

  /** @param {number} number */
  missing(number) {
    return tr(
      "This file comes in parts, and “%1” is missing. Add it, or choose all the parts together.",
      this.usualName(number),
    );
  }

  /**
   * Explains a truncation. The count of volumes is not stored, so the last may just be missing.
   * @param {File[]} parts
   */
  whyCut(parts) {
    const sizes = parts.map(({ size }) => size);
    const usual = Math.max(0, ...sizes.slice(1));
    if (sizes.length > 2 && mayHaveGrown(sizes[0], usual)) sizes[0] = usual;
    const short = sizes.findIndex((size) => size < Math.max(sizes[0], usual));
    if (short < 0) return this.missing(parts.length + 1);
    const name = safeName(parts[short].name);
    if (short < parts.length - 1) return tr("The part “%1” is incomplete. Download it again, and add it.", name);
    return tr(
      "The part “%1” is incomplete or damaged, or “%2” is missing. " +
        "Download the parts again, and choose them all together.",
      name,
      this.usualName(parts.length + 1),
    );
  }
}
