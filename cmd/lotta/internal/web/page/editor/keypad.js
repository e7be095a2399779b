// Entering by mouse or touch. Only a click acts, so a finger that scrolls the page changes nothing.
//
// The keypad has four modes, and the strip above the board says which:
// typing: a key goes to the cursor.
// painting: a key is held, and a tap puts it on a cell.
// numbering: a tap places the next missing number, and a key mends the cell last tapped.
// revealing: a kind or X is held, and a tap on a number gives it or takes it back.

import { button, buttons, one, onClick, phrase, press } from "../core/dom.js";
import { ARMED, BLANK, BOMB, LEFT, RIGHT, isBlank, painted, withCell } from "../core/draft.js";
import { end, state, update, watch, whileShown } from "../core/state.js";
import { toast } from "../core/toast.js";
import { edit } from "../core/undo.js";
import { enter, moveTo } from "./entry.js";

/** @import { Board } from "./board.js" */
/** @import { Brush, Draft } from "../core/draft.js" */
/** @typedef {"typing" | "painting" | "numbering" | "revealing"} Mode */

const view = one(document, "#card");
const keys = buttons(view, ".keypad button");
const wheel = buttons(view, "[data-number]").map((key) => Number(key.dataset.number));

/** The kind that a second tap on a number gives it, by the kind that it has. */
const NEXT_KIND = [RIGHT, RIGHT, LEFT, BOMB];

/** @type {Mode} */
export let mode = "typing";
/** While numbering, a number stands for the missing numbers from there up. @type {Brush | undefined} */
let held;
/** The card just after a tap placed a number, which a colour then takes back. @type {Draft | undefined} */
let justNumbered;
/** The colours of the cells that were armed in the reveal, by place. @type {Map<number, number>} */
const unarmed = new Map();

/** Returns the numbers that are not on a card. */
export const missing = (card = state.card) => wheel.filter((number) => !card.cells.some((cell) => cell.number === number));

/** Returns the number that the next tap places, if it places one. */
export function heldNumber() {
  const from = held && "number" in held ? held.number : undefined;
  return from && (missing().find((number) => number >= from) ?? missing().at(0));
}

/** @param {Mode} next @param {Brush} [brush] */
function turnTo(next, brush) {
  [mode, held] = [next, brush];
  update({});
}

export const startTyping = () => turnTo("typing");

/** Has each tap on the board place the next missing number, if there is one. */
export function startNumbering() {
  if (missing().length === 0) return;
  moveTo(end());
  turnTo("numbering", { number: 1 });
}

export function startRevealing() {
  moveTo(end());
  turnTo("revealing", { kind: LEFT });
}

/** @type {(at: number, ...brushes: Brush[]) => void} */
function paint(at, ...brushes) {
  edit({ card: withCell(state.card, at, brushes.reduce(painted, state.card.cells[at])), cursor: at, filled: undefined });
}

/** Acts on the cell last tapped while numbering. @param {Brush} brush */
function mend(brush) {
  const { card, cursor } = state;
  const cell = card.cells.at(cursor);
  if (!cell || ("kind" in brush && !cell.number)) return toast(phrase(cell ? "number-first" : "pick-a-cell"));
  const colour = "colour" in brush ? brush.colour : undefined;
  // The tap was to pick a wrong cell, unless the cell needed a colour or is armed, and so needs its number.
  const tappedToMend = colour !== undefined && colour !== ARMED && card === justNumbered && !isBlank(cell);
  if (!cell.number || (colour !== BLANK && !tappedToMend)) return paint(cursor, brush);
  held = { number: cell.number };
  if (colour === BLANK) return paint(cursor, { number: 0 });
  paint(cursor, { number: 0 }, brush);
  toast(phrase("recoloured").replace("#", String(cell.number)));
}

/** @param {number} at */
function place(at) {
  const [cell, number] = [state.card.cells[at], heldNumber()];
  justNumbered = undefined;
  if (cell.number && at === state.cursor) {
    paint(at, { kind: NEXT_KIND[cell.kind] });
  } else if (number && !cell.number) {
    paint(at, { number });
    justNumbered = state.card;
  } else {
    if (!number) startTyping(); // all are placed
    moveTo(at);
  }
}

/** @param {number} at @param {Brush} brush */
function reveal(at, brush) {
  const cell = state.card.cells[at];
  if (!cell?.number) return;
  if ("kind" in brush) return paint(at, { kind: cell.kind === brush.kind ? 0 : brush.kind });
  if (cell.colour === ARMED) return paint(at, { colour: unarmed.get(at) ?? ARMED });
  unarmed.set(at, cell.colour);
  paint(at, brush);
}

/** @param {number} number */
const placeOf = (number) => state.card.cells.findIndex((cell) => cell.number === number);

/**
 * While a picture's numbers are checked, any part of a cell may be wrong, so the cursor stays on it.
 * The reading uses each number once, so giving a cell another's number swaps the two.
 * @param {Brush} brush
 */
function type(brush) {
  const { card, cursor } = state;
  const cell = card.cells.at(cursor);
  if (!cell || !card.proposed || missing().length === wheel.length) return enter(brush);
  const other = "number" in brush ? placeOf(brush.number) : -1;
  const swapped = other < 0 ? card : withCell(card, other, { ...painted(card.cells[other], { number: cell.number }), unsure: true });
  edit({ card: withCell(swapped, cursor, painted(cell, brush)), filled: undefined });
}

/** @param {Brush} brush */
function pressKey(brush) {
  if (!held) type(brush);
  else if (mode === "revealing" && "number" in brush) reveal(placeOf(brush.number), held);
  else if ("number" in brush) turnTo("numbering", brush);
  else if (mode === "numbering") mend(brush);
  else turnTo(mode, brush);
}

/** @param {number} at */
function tapCell(at) {
  if (!held) moveTo(at);
  else if (mode === "numbering") place(at);
  else if (mode === "revealing") reveal(at, held);
  else paint(at, held);
}

/** @param {HTMLElement} key @returns {Brush} */
function brushOf({ dataset: { colour, kind, number } }) {
  if (colour) return { colour: Number(colour) };
  return kind ? { kind: Number(kind) } : { number: Number(number) };
}

function showKeys() {
  const lit = mode === "revealing" ? state.card.cells.flatMap(({ number, kind }) => (kind ? [] : number)) : missing();
  const pressed = JSON.stringify(mode === "numbering" ? { number: heldNumber() } : held);
  view.dataset.mode = mode;
  press(button(view, "#paint"), mode === "painting");
  for (const key of keys) {
    key.classList.toggle("missing", lit.includes(Number(key.dataset.number)));
    key.ariaPressed = held ? String(pressed === JSON.stringify(brushOf(key))) : null;
  }
}

/** @param {Board} board */
export function startKeypad(board) {
  onClick(view, "#paint", () => (mode === "painting" ? startTyping() : turnTo("painting", brushOf(keys[0]))));
  onClick(view, "#unreveal", startTyping);
  for (const key of keys) key.addEventListener("click", () => pressKey(brushOf(key)));
  board.onTap(tapCell);
  whileShown("card", () => state.id, () => {
    [mode, held] = ["typing", undefined];
    unarmed.clear();
  });
  watch(showKeys);
}
