import { tr } from "./phrase.js";

/** A failure in words for the person at the page. */
export class Problem extends Error {
  /**
   * @param {ProblemKind} kind
   * @param {Phrase} phrase
   */
  constructor(kind, phrase) {
    super(phrase.english);
    this.kind = kind;
    this.phrase = phrase;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Problem) return error;
    return new Problem(
      "failure",
      tr("The browser could not finish this. Try again, or use another browser. (Details: %1)", String(error)),
    );
  }
}

/** @param {Phrase} detail */
export function damage(detail) {
  return new Problem(
    "damaged",
    tr("This file is damaged or was altered. Ask the sender to send it again. (Details: %1.)", detail),
  );
}

export function truncation() {
  return new Problem(
    "cut",
    tr("This file is incomplete, or damaged at its end. Download it again, or ask the sender to send it again."),
  );
}

/** For what is sound, but past the page's limits. */
export function pastPageLimit() {
  return new Problem("limit", tr("This file is too much for this page. Open it with the Warpseal program."));
}
