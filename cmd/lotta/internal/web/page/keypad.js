// Entering by mouse or touch. The keypad either types, or holds the brush that paints.

import { buttons, inputs, one, press } from "./dom.js";
import { painted, withCell } from "./draft.js";
import { enter, moveTo } from "./entry.js";
import { state } from "./state.js";
import { edit } from "./undo.js";

/** @import { Board } from "./board.js" */
/** @import { Brush } from "./draft.js" */

/** @param {HTMLElement} key @returns {Brush} */
function brushOf({ dataset: { colour, kind, number } }) {
  if (colour) return { colour: Number(colour) };
  return kind ? { kind: Number(kind) } : { number: Number(number) };
}

/** @param {HTMLElement} view @param {Board} board */
export function startKeypad(view, board) {
  const keys = buttons(view, ".keypad button");
  const modes = one(view, ".switch");
  let painting = false;
  let held = keys[0];

  /** @param {HTMLButtonElement} key */
  function hold(key) {
    held = key;
    for (const other of keys) {
      if (painting) press(other, other === held);
      else other.removeAttribute("aria-pressed");
    }
  }

  /** @param {number} at @param {object} stroke */
  function paint(at, stroke) {
    edit(withCell(state.card, at, painted(state.card.cells[at], brushOf(held))), stroke);
    moveTo(at);
    // A number goes on one cell, so the brush passes to the next that is missing.
    const later = keys.slice(keys.indexOf(held) + 1);
    if (held.dataset.number) hold(later.find((key) => key.classList.contains("missing")) ?? held);
  }

  /** @param {PointerEvent} event */
  function cellAt({ clientX, clientY }) {
    const under = document.elementFromPoint(clientX, clientY);
    return board.cells.findIndex((cell) => cell.contains(under));
  }

  for (const mode of inputs(modes)) {
    mode.addEventListener("change", () => {
      painting = mode.value === "paint";
      board.grid.classList.toggle("painting", painting);
      hold(held);
    });
  }
  for (const key of keys) key.addEventListener("click", () => (painting ? hold(key) : enter(brushOf(key))));

  /** @type {{at: number} | undefined} */
  let stroke;
  board.grid.addEventListener("pointerdown", (event) => {
    const at = cellAt(event);
    stroke = painting && event.button === 0 ? { at } : undefined;
    if (stroke && at >= 0) paint(at, stroke);
  });
  board.grid.addEventListener("pointermove", (event) => {
    const at = cellAt(event);
    if (!event.buttons) stroke = undefined;
    if (!stroke || at < 0 || at === stroke.at || held.dataset.number) return;
    stroke.at = at;
    paint(at, stroke);
  });
  // A click, as a finger that scrolls the page must not move the cursor.
  board.cells.forEach((cell, at) => cell.addEventListener("click", () => moveTo(at)));
}
