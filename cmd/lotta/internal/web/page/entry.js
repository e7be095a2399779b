// Entering cells in order, from the keyboard or the keypad. A colour fills the cell
// at the cursor and moves on; a number and a kind then go to the cell just filled.

import { BLANK, CELLS, painted, plain, withCell } from "./draft.js";
import { state, update } from "./state.js";
import { cursor, edit } from "./undo.js";

/** @import { Brush, Cell } from "./draft.js" */

/** The cell just filled. It is also the gesture, so that a cell is undone whole. @type {{at: number, digits: string} | undefined} */
let latest;

/** Returns the cell that a number would go to, if that is not the cursor's. */
export const justFilled = () => latest?.at;

/** @param {number} at from 0 to CELLS, which is past the end */
export function moveTo(at) {
  latest = undefined;
  cursor.at = Math.min(Math.max(at, 0), CELLS);
  update({});
}

/** @param {(cell: Cell) => Cell} change */
function amend(change) {
  if (!latest && cursor.at === CELLS) return;
  latest ??= { at: cursor.at, digits: "" };
  edit(withCell(state.card, latest.at, change(state.card.cells[latest.at])), latest);
  cursor.at = latest.at + 1;
  update({});
}

/** @param {Brush} brush */
export function enter(brush) {
  if (!("colour" in brush)) {
    amend((cell) => painted(cell, brush));
  } else if (brush.colour === BLANK) {
    erase();
  } else {
    latest = undefined;
    amend(() => plain(brush.colour));
  }
}

/** A third digit starts the number again. @param {string} digit */
export function enterDigit(digit) {
  const digits = latest?.digits.length === 1 ? latest.digits + digit : digit;
  enter({ number: Number(digits) });
  if (latest) latest.digits = digits;
}

/** Takes back the number just entered, or else blanks the cell just filled, the cursor's, or the one before it. */
function erase() {
  const { cells } = state.card;
  if (latest && cells[latest.at].number) {
    latest.digits = "";
    enter({ number: 0 });
    return;
  }
  const onNothing = cursor.at === CELLS || cells[cursor.at].colour === BLANK;
  blank(latest?.at ?? Math.max(cursor.at - Number(onNothing), 0));
}

/** @param {number} at */
export function blank(at) {
  edit(withCell(state.card, at, plain(BLANK)));
  moveTo(at);
}
