// Entering by mouse or touch. The keypad either types, or holds a brush that a tap puts on a cell.
// Only a click acts, so a finger that scrolls the page changes nothing.

import { button, buttons, one, press } from "../core/dom.js";
import { BLANK, BOMB, LEFT, painted, withCell } from "../core/draft.js";
import { end, state, update, watch, whileShown } from "../core/state.js";
import { edit } from "../core/undo.js";
import { enter, moveTo } from "./entry.js";

/** @import { Board } from "./board.js" */
/** @import { Brush } from "../core/draft.js" */

const view = one(document, "#card");
const keys = buttons(view, ".keypad button");
const toggle = button(view, "#paint");
const wheel = buttons(view, "[data-number]").map((key) => Number(key.dataset.number));

/** Unset while the keypad types. A number stands for the missing numbers from there up. @type {Brush | undefined} */
let held;
/** The kind of the next number that is placed. */
let nextKind = 0;

/** Returns the numbers that are not on a card. */
export const missing = (card = state.card) => wheel.filter((number) => !card.cells.some((cell) => cell.number === number));

export const isPainting = () => held !== undefined;

/** Returns the number that the next tap places, if it places one. */
export function heldNumber() {
  const from = held && "number" in held ? held.number : undefined;
  return from && (missing().find((number) => number >= from) ?? missing().at(0));
}

/** @param {Brush | undefined} brush */
function hold(brush) {
  [held, nextKind] = [brush, 0];
  update({});
}

export const startTyping = () => hold(undefined);

/** Has each tap on the board place the next missing number, if there is one. */
export function startNumbering() {
  if (missing().length === 0) return;
  moveTo(end());
  hold({ number: 1 });
}

/** @type {(at: number, ...brushes: Brush[]) => void} */
function paint(at, ...brushes) {
  edit({ card: withCell(state.card, at, brushes.reduce(painted, state.card.cells[at])), cursor: at, filled: undefined });
}

/** While numbers are placed, a kind and the eraser act on the one at the cursor. @param {Brush} brush */
function pressKey(brush) {
  if (!held) return enter(brush);
  const number = "number" in held && state.card.cells[state.cursor]?.number;
  if (number && "kind" in brush) {
    paint(state.cursor, brush);
  } else if (number && "colour" in brush && brush.colour === BLANK) {
    held = { number };
    paint(state.cursor, { number: 0 });
  } else if (heldNumber() && "kind" in brush) {
    nextKind = brush.kind;
    update({});
  } else {
    hold(brush);
  }
}

/** While numbers are placed, a second tap on one changes its kind. @param {number} at */
function tapCell(at) {
  if (!held) return moveTo(at);
  if (!("number" in held)) return paint(at, held);
  const [cell, number] = [state.card.cells[at], heldNumber()];
  if (cell.number && at === state.cursor) {
    paint(at, { kind: cell.kind === LEFT ? BOMB : cell.kind + 1 });
  } else if (number && !cell.number) {
    const kind = nextKind || cell.kind;
    nextKind = 0;
    paint(at, { kind }, { number });
  } else {
    if (!number) held = undefined; // all are placed
    moveTo(at);
  }
}

/** @param {HTMLElement} key @returns {Brush} */
function brushOf({ dataset: { colour, kind, number } }) {
  if (colour) return { colour: Number(colour) };
  return kind ? { kind: Number(kind) } : { number: Number(number) };
}

function showKeys() {
  const lit = missing();
  const pressed = (held && "number" in held ? [{ number: heldNumber() }, { kind: nextKind }] : [held]).map((brush) => JSON.stringify(brush));
  press(toggle, isPainting());
  for (const key of keys) {
    key.classList.toggle("missing", lit.includes(Number(key.dataset.number)));
    if (held) press(key, pressed.includes(JSON.stringify(brushOf(key))));
    else key.removeAttribute("aria-pressed");
  }
}

/** @param {Board} board */
export function startKeypad(board) {
  toggle.addEventListener("click", () => hold(held ? undefined : brushOf(keys[0])));
  for (const key of keys) key.addEventListener("click", () => pressKey(brushOf(key)));
  board.onTap(tapCell);
  whileShown("card", () => state.id, () => (held = undefined));
  watch(showKeys);
}
