// Words for the person at the page. They are translated when shown, so the language can change at any time.

/** @typedef {string | number | Phrase} Value A string is the user's own text, and stays as it is. */

export class Phrase {
  /**
   * @param {string} english
   * @param {Value[]} values
   */
  constructor(english, values) {
    this.english = english;
    this.values = values;
  }

  /**
   * @param {Language} language
   * @returns {string}
   */
  in(language) {
    return (language.texts[this.english] || this.english).replace(/%([1-9])/g, (_, number) => {
      const value = this.values[number - 1];
      if (value instanceof Phrase) return value.in(language);
      return typeof value === "number" ? value.toLocaleString(language.tag) : value;
    });
  }
}

/**
 * @param {string} english A literal, so that translations.py finds it. %1 to %9 stand for the values.
 * @param {Value[]} values
 */
export function tr(english, ...values) {
  return new Phrase(english, values);
}

/** @param {number} count */
export function fileCount(count) {
  return count === 1 ? tr("1 file") : tr("%1 files", count);
}

/** @param {number} bytes */
export function sizePhrase(bytes) {
  if (bytes < 1000) return bytes === 1 ? tr("1 byte") : tr("%1 bytes", bytes);
  const rounded = Number(bytes.toPrecision(3));
  if (rounded < 1e6) return tr("%1 kB", rounded / 1e3);
  if (rounded < 1e9) return tr("%1 MB", rounded / 1e6);
  return rounded < 1e12 ? tr("%1 GB", rounded / 1e9) : tr("%1 TB", rounded / 1e12);
}
