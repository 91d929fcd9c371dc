/** A failure in words for the person at the page. */
export class Problem extends Error {
  /**
   * @param {ProblemKind} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Problem) return error;
    return new Problem("failure", `The browser could not finish this (${error}).`);
  }
}

/** @param {string} detail */
export function damage(detail) {
  return new Problem("damaged", `This file is damaged or was altered: ${detail}. Ask the sender to send it again.`);
}

export function truncation() {
  return new Problem(
    "cut",
    "This file is incomplete, or damaged at its end. Download it again, or ask the sender to send it again.",
  );
}

/** @param {string} what */
export function pastPageLimit(what) {
  return new Problem("unsupported", `This page cannot handle ${what}. The Warpseal program can.`);
}
