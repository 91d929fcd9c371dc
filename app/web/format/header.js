// Reads what a header says without a secret. The checks follow the order of docs/format.md.
import { areEqual, viewOf } from "../bytes.js";
import { tr } from "../phrase.js";
import { Problem, damage, truncation } from "../problem.js";

export const MAGIC = Uint8Array.of(0x89, 0x57, 0x53, 0x45, 0x41, 0x4c, 0x0d, 0x0a);
export const VERSION = 1;
export const PREAMBLE_BYTES = 12;
export const SLOTS_OFFSET = 16;
export const MAC_BYTES = 32;
export const WRAPPED_BYTES = 104;
export const PASSPHRASE_SLOT_BYTES = 132;
export const SlotType = { end: 0, passphrase: 1, recoveryKey: 2, recipient: 3 };
export const LARGEST_HEADER_BYTES = 65480;

const KIB_IN_GIB = 1 << 20;

/** @typedef {{ type: number, bytes: Uint8Array }} Slot Its bytes begin with the type and length. */
/** @typedef {Awaited<ReturnType<typeof readHeader>>} Header */

/** @param {Uint8Array} slot */
export function kdfInputOf(slot) {
  const view = viewOf(slot);
  return {
    memoryKib: view.getUint32(4),
    passes: view.getUint16(8),
    lanes: view.getUint16(10),
    salt: slot.subarray(12, 28),
  };
}

function newerFormat() {
  return new Problem(
    "unsupported",
    tr("This file was made by a newer Warpseal than this page. Ask the sender for their copy of the page."),
  );
}

/** @param {Slot} slot */
function hasSoundLength({ type, bytes }) {
  if (type === SlotType.passphrase) return bytes.length === PASSPHRASE_SLOT_BYTES;
  if (type === SlotType.recoveryKey) return bytes.length === 4 + WRAPPED_BYTES;
  return type !== SlotType.recipient || bytes.length > 4 + WRAPPED_BYTES;
}

/** @param {Uint8Array} area */
function parseSlots(area) {
  /** @type {Slot[]} */
  const slots = [];
  while (area.length >= 4 && viewOf(area).getUint16(0) !== SlotType.end) {
    const size = 4 + viewOf(area).getUint16(2);
    const slot = { type: viewOf(area).getUint16(0), bytes: area.subarray(0, size) };
    if (size > area.length || !hasSoundLength(slot)) throw damage(tr("a stored key has the wrong length"));
    slots.push(slot);
    area = area.subarray(size);
  }
  return slots;
}

/** @param {Slot[]} slots */
function areWithinReaderLimits(slots) {
  const costs = slots.filter(({ type }) => type === SlotType.passphrase).map(({ bytes }) => kdfInputOf(bytes));
  return (
    costs.every(({ lanes, passes }) => lanes >= 1 && lanes <= 16 && passes >= 1 && passes <= 32) &&
    costs.every(({ lanes, memoryKib }) => memoryKib >= 8 * lanes && memoryKib <= 4 * KIB_IN_GIB) &&
    costs.reduce((sum, { memoryKib, passes }) => sum + memoryKib * passes, 0) <= 32 * KIB_IN_GIB &&
    slots.filter(({ type }) => type === SlotType.recipient).length <= 64
  );
}

/** @param {Uint8Array} start */
function whyNotSealed(start) {
  // The magic's letters survive a conversion of text, and its other bytes do not.
  const text = String.fromCharCode(...start.subarray(0, 24)).replace(/\0/g, "");
  if (/^.{1,7}WSEAL[\r\n]/s.test(text)) return damage(tr("some program treated it as text, and changed it"));
  return new Problem("unsupported", tr("This is not a Warpseal file. Choose the file whose name ends in .wseal."));
}

/** @param {Source} file */
export async function readHeader(file) {
  const start = await file.read(0, LARGEST_HEADER_BYTES);
  if (!areEqual(start.subarray(0, MAGIC.length), MAGIC.subarray(0, start.length))) throw whyNotSealed(start);
  const view = viewOf(start);
  if (start.length >= 10 && view.getUint16(8) !== VERSION) throw newerFormat();
  if (start.length >= 12 && view.getUint16(10) > 3) throw newerFormat();
  if (start.length < SLOTS_OFFSET) throw truncation();
  const size = view.getUint32(PREAMBLE_BYTES);
  if (size % 512 !== 456 || size > LARGEST_HEADER_BYTES) throw damage(tr("its header has an impossible size"));
  if (start.length < size) throw truncation();

  const slots = parseSlots(start.subarray(SLOTS_OFFSET, size - MAC_BYTES));
  if (!areWithinReaderLimits(slots)) throw damage(tr("its keys ask for more work than the limits allow"));
  const has = (/** @type {number} */ type) => slots.some((slot) => slot.type === type);
  if (!has(SlotType.passphrase) && !has(SlotType.recoveryKey)) {
    if (!has(SlotType.recipient)) throw newerFormat();
    throw new Problem(
      "unsupported",
      tr(
        "This file was encrypted to a public key, and this page cannot use those. " +
          "Open it in the Warpseal program with your private key, or ask the sender to use a passphrase.",
      ),
    );
  }
  return {
    bytes: start.subarray(0, size),
    slots,
    isArchive: (view.getUint16(10) & 1) !== 0,
    isCompressed: (view.getUint16(10) & 2) !== 0,
    takesPassphrase: has(SlotType.passphrase),
    takesRecoveryKey: has(SlotType.recoveryKey),
  };
}
