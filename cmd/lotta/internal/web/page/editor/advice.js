// What the editor's readout says: the one thing that most needs the user.

import { phrase } from "../core/dom.js";
import { isBlank, nextOpen, shapeOf } from "../core/draft.js";
import { lines } from "../core/readout.js";
import { state } from "../core/state.js";
import { edit } from "../core/undo.js";
import { insertCell, removeCell } from "./entry.js";
import { heldNumber, isPainting } from "./keypad.js";

/** @import { Chest } from "./board.js" */
/** @import { Action, Line } from "../core/readout.js" */
/** @typedef {{text: string, fix: "insert" | "remove", cells: number[]}} Slip a skipped or doubled cell, and where it may be */
/**
 * @typedef {object} Verdict what package api makes of a draft
 * @property {{text: string, cells: number[], field?: string}[]} faults
 * @property {Slip} [slip]
 * @property {number[]} due the cells that still need a number
 * @property {string} progress
 * @property {string[]} warnings
 * @property {Chest[]} chests
 * @property {string} file empty until the card can be played
 */

/** Reports whether the user is still reading a picture's colours or placing numbers, so that odds would be wasted. */
export const isMidway = () => Boolean(heldNumber()) || state.card.cells.some((cell) => cell.unsure);

function acceptColours() {
  const card = { ...state.card, cells: state.card.cells.map(({ colour, number, kind }) => ({ colour, number, kind })) };
  edit({ card, cursor: nextOpen(card), filled: undefined });
}

/**
 * Offers the fix where only one place will do, or at the place that the user has picked.
 * @param {Slip} slip
 * @param {boolean} current whether slip is of the card as it is now
 * @returns {[Line[], Action]}
 */
function offerFix({ text, fix, cells }, current) {
  const picked = state.filled === undefined && cells.includes(state.cursor) ? state.cursor : undefined;
  const at = cells.length === 1 ? cells[0] : picked;
  const run = at === undefined || !current ? undefined : () => (fix === "insert" ? insertCell(at) : removeCell(at));
  return [[...lines("fault", text), ...lines("hint", at === undefined ? phrase("pick-the-slip") : "")], { label: phrase(fix), run }];
}

/**
 * @param {Verdict} verdict
 * @param {boolean} current whether verdict is of the card as it is now, and not of a moment ago
 * @returns {[Line[], Action?]}
 */
export function advise({ faults, slip, progress, warnings }, current) {
  const { card, notes } = state;
  const [number, { kinds }] = [heldNumber(), shapeOf(card)];
  if (card.cells.some((cell) => cell.unsure)) return [lines("prompt", phrase("check-colours")), { label: phrase("colours-right"), run: acceptColours }];
  if (slip && notes.length === 0) return offerFix(slip, current);
  if (faults.length > 0) return [[...lines("fault", notes.at(0) ?? faults[0].text), ...lines("warning", ...(card.incomplete ? warnings : []))]];
  if (number) return [[...lines("prompt", phrase("place-number").replace("#", String(number))), ...lines("hint", kinds ? phrase("tap-again") : "")]];

  const notices = lines("warning", ...notes, ...warnings);
  const howToType = kinds ? "how-to-type" : "how-to-type-without-kinds";
  const guide = card.cells.some(isBlank) && notices.length === 0 ? phrase(isPainting() ? "how-to-paint" : howToType) : "";
  const dismiss = { label: phrase("checked"), run: () => edit({ card: { ...card, incomplete: false } }) };
  return [[...notices, ...lines("prompt", progress), ...lines("hint", guide)], card.incomplete ? dismiss : undefined];
}
