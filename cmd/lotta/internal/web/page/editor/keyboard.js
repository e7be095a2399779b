// The editor's keys. The grid is not a text field, so an IME leaves them alone.

import { BLANK, BOMB, LEFT, LETTERS, RIGHT, shapeOf } from "../core/draft.js";
import { end, state } from "../core/state.js";
import { undoOrRedo } from "../core/undo.js";
import { blank, enter, enterDigit, insertCell, moveTo, removeCell } from "./entry.js";

/** @type {Record<string, number>} */
const KINDS = { "*": BOMB, ">": RIGHT, "\\": RIGHT, "¥": RIGHT, "<": LEFT, "/": LEFT };
/** Columns to the right, and rows down. @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const SIGN_KEYS = { Slash: "/", NumpadDivide: "/", Backslash: "\\", IntlYen: "\\", IntlRo: "\\", NumpadMultiply: "*", Period: ".", Minus: "-" };
/** @type {Record<string, string>} */
const SHIFTED_KEYS = { Comma: "<", Period: ">", Digit8: "*", Quote: "*", Equal: "+", Semicolon: "+" };

/**
 * Returns what a key types. Where an IME has taken it all the same, or made kana of it, it goes by its place.
 * @param {KeyboardEvent} event
 */
function typed({ key, code, shiftKey }) {
  const folded = key.normalize("NFKC");
  if (/^[ -~¥]$/.test(folded)) return folded.toUpperCase();
  if (folded.length > 1 && key !== "Process" && key !== "Unidentified") return key;
  return (shiftKey && SHIFTED_KEYS[code]) || SIGN_KEYS[code] || code.replace(/^(Key|Digit|Numpad)/, "");
}

/** Acts on a key, and reports whether it was one of the editor's. @param {string} key */
function act(key) {
  const { columns, kinds } = shapeOf(state.card);
  const at = Math.min(state.cursor, end() - 1);
  const rowStart = at - (at % columns);
  if (key.length === 1 && LETTERS.includes(key)) enter({ colour: LETTERS.indexOf(key) });
  else if (/^\d$/.test(key)) enterDigit(key);
  else if (kinds && key in KINDS) enter({ kind: KINDS[key] });
  else if (key === "Backspace") enter({ colour: BLANK });
  else if (key === "Delete") blank(at);
  else if (key === "Insert" || key === "+") insertCell(state.cursor);
  else if (key === "-") removeCell(state.cursor);
  else if (key === "Home") moveTo(rowStart);
  else if (key === "End") moveTo(rowStart + columns - 1);
  else if (key in MOVES) {
    const [right, down] = MOVES[key];
    const to = state.cursor + right + down * columns;
    moveTo(to >= 0 && to < end() ? to : at);
  } else return false;
  return true;
}

/** @param {KeyboardEvent} event @param {HTMLElement} grid */
export function onKey(event, grid) {
  const key = typed(event);
  const command = (event.ctrlKey || event.metaKey) && !event.altKey; // both are AltGr
  // Elsewhere on the page, these keys scroll or choose.
  const moving = key in MOVES || key === "Home" || key === "End";
  const onBoard = event.target instanceof Element && event.target.closest(".grid, .keypad, .rail") !== null;
  if (command && (key === "Z" || key === "Y")) {
    undoOrRedo(key === "Z" && !event.shiftKey ? "past" : "future");
  } else if (command || (moving && (event.altKey || !onBoard))) {
    return;
  } else if (act(key)) {
    grid.focus({ preventScroll: true });
  } else if (key !== " " || event.target !== grid) {
    return; // a space between cells must not scroll
  }
  event.preventDefault();
}
