// A file may come cut into NAME.wseal.001, .002 and so on. The page calls them parts.
import { safeName } from "../names.js";
import { Problem } from "../problem.js";

const VOLUME = /^(.*\.wseal)\.(\d{3,})$/is;

/** @param {File} file */
function volumeOf(file) {
  const match = VOLUME.exec(file.name);
  return match ? { name: match[1], number: Number(match[2]), file } : { name: file.name, number: 0, file };
}

/**
 * @param {string} name
 * @param {number} number
 */
function quotedName(name, number) {
  return `“${safeName(name)}.${String(number).padStart(3, "0")}”`;
}

/** The file that is to be opened. Its parts may be given together, or one after another. */
export class SealedFile {
  constructor() {
    this.name = "";
    /** @type {Map<number, File>} By volume number. A whole file has the number 0. */
    this.byNumber = new Map();
  }

  get parts() {
    return [...this.byNumber].sort(([a], [b]) => a - b).map(([, file]) => file);
  }

  get isInVolumes() {
    return !this.byNumber.has(0);
  }

  /** @param {File[]} given */
  add(given) {
    // People select all that they were sent, with this page and any parity file.
    const sealed = given.filter(({ name }) => VOLUME.test(name) || /\.wseal$/i.test(name));
    const chosen = (sealed.length > 0 ? sealed : given).map(volumeOf);
    if (chosen.some(({ name, number }) => name !== chosen[0].name || (number === 0 && chosen.length > 1))) {
      throw new Problem("failure", "These are different files. Open them one at a time.");
    }
    // Start over when a set is chosen again: it may be a newer one of that name, with fewer parts.
    const isAnew = chosen[0].number === 0 || (chosen.length > 1 && chosen.some(({ number }) => number === 1));
    if (isAnew || chosen[0].name !== this.name || !this.isInVolumes) this.byNumber.clear();
    this.name = chosen[0].name;
    for (const { number, file } of chosen) this.byNumber.set(number, file);
    if (this.isInVolumes) this.checkVolumes();
  }

  checkVolumes() {
    let missing = 1;
    while (this.byNumber.has(missing)) ++missing;
    if (missing <= this.byNumber.size) {
      throw new Problem("failure", `This file comes in parts, and ${quotedName(this.name, missing)} is missing. Add it, or choose all the parts together.`);
    }
  }

  /** Explains a truncation. The count of volumes is not stored, so the last may just be missing. */
  whyCut() {
    const sizes = this.parts.map(({ size }) => size);
    const short = sizes.findIndex((size) => sizes.some((other) => other > size)) + 1;
    const next = quotedName(this.name, sizes.length + 1);
    if (short === 0) return `This file comes in parts, and ${next} is missing. Add it, or choose all the parts together.`;
    const name = quotedName(this.name, short);
    if (short < sizes.length) return `The part ${name} is incomplete. Download it again, and add it.`;
    return `The part ${name} is incomplete or damaged, or ${next} is missing. Download the parts again, and choose them all together.`;
  }
}
