// Entering cells in order, from the keyboard or the keypad. A colour goes to the cell
// at the cursor, which moves on; a number and a kind then go to the cell just filled.

import { one, phrase } from "../core/dom.js";
import { BLANK, blankLike, isBlank, isOpen, nextOpen, painted, plain, withCell, withCellInserted, withCellRemoved } from "../core/draft.js";
import { end, state, update } from "../core/state.js";
import { toast } from "../core/toast.js";
import { edit, openCard } from "../core/undo.js";

/** @import { Brush } from "../core/draft.js" */

/** The typing of one cell, which is undone whole. */
let gesture = { digits: "" };

/** @param {number} at from 0 to the place past the end */
export const moveTo = (at) => update({ cursor: at, filled: undefined });

export function startCard() {
  openCard(blankLike(state.card), { view: "card" });
  moveTo(0);
  one(document, "#card .grid").focus({ preventScroll: true });
}

/** Reports whether at is a cell, and otherwise asks the user to pick one. @param {number} at */
function isCell(at) {
  if (at === end()) toast(phrase("pick-a-cell"));
  return at < end();
}

/** @type {(at: number, brush: Brush) => void} */
function amend(at, brush) {
  if (!isCell(at)) return;
  if (at !== state.filled) gesture = { digits: "" };
  const old = state.card.cells[at];
  const card = withCell(state.card, at, painted(old, brush));
  const stays = at !== state.cursor || isBlank(card.cells[at]);
  // After a gap is filled, entry goes on where it left off.
  const next = isOpen(old) ? nextOpen(card, at + 1) : at + 1;
  edit({ card, cursor: stays ? state.cursor : next, filled: at }, gesture);
}

/** @param {Brush} brush */
export function enter(brush) {
  if (!("colour" in brush)) amend(state.filled ?? state.cursor, brush);
  else if (brush.colour === BLANK) erase();
  else amend(state.cursor, brush);
}

/** A third digit starts the number again. @param {string} digit */
export function enterDigit(digit) {
  const digits = state.filled !== undefined && gesture.digits.length === 1 ? gesture.digits + digit : digit;
  enter({ number: Number(digits) });
  gesture.digits = digits;
}

/** Takes back the number or kind just entered, or else blanks the cell just filled, the cursor's, or the one before it. */
function erase() {
  const { card, cursor, filled } = state;
  if (filled !== undefined && (card.cells[filled].number || card.cells[filled].kind)) {
    gesture.digits = "";
    amend(filled, { number: 0 });
    return;
  }
  const onNothing = cursor === end() || isBlank(card.cells[cursor]);
  blank(filled ?? Math.max(cursor - Number(onNothing), 0));
}

/** @param {number} at */
export const blank = (at) => edit({ card: withCell(state.card, at, plain(BLANK)), cursor: at, filled: undefined });

/** Makes room for a skipped cell. @param {number} at */
export function insertCell(at) {
  if (isCell(at)) edit({ card: withCellInserted(state.card, at), cursor: at, filled: undefined });
}

/** Closes up over a cell too many. @param {number} at */
export function removeCell(at) {
  if (!isCell(at)) return;
  const card = withCellRemoved(state.card, at);
  edit({ card, cursor: nextOpen(card, at), filled: undefined });
}
