// What the editor's readout says: the one thing that most needs the user, or else the game's next step.

import { phrase } from "../core/dom.js";
import { BOMB, METEOR, isBeforeBet, isBlank, nextOpen, placesOf, shapeOf } from "../core/draft.js";
import { lines } from "../core/readout.js";
import { end, state, update } from "../core/state.js";
import { canUndoOrRedo, edit, undoOrRedo } from "../core/undo.js";
import { insertCell, removeCell } from "./entry.js";
import { heldNumber, mode, startRevealing, startTyping } from "./keypad.js";

/** @import { Chest } from "./board.js" */
/** @import { Action, Line, Step } from "../core/readout.js" */
/** @typedef {{text: string, fix: "insert" | "remove", cells: number[]}} Slip a skipped or doubled cell, and where it may be */
/**
 * @typedef {object} Verdict what package api makes of a draft
 * @property {{text: string, cells: number[], field?: string}[]} faults
 * @property {Slip} [slip]
 * @property {number[]} due the cells that still need a number
 * @property {string} progress
 * @property {string[]} warnings
 * @property {Chest[]} chests
 * @property {string} file empty until the card is whole and sound
 */

const isUnchecked = () => state.card.proposed || state.card.cells.some((cell) => cell.unsure);

/** Returns how far the card has come. It has odds at "bet" and "balls". @type {(verdict: Verdict) => Step} */
export function stepOf({ file }) {
  if (mode === "revealing") return "reveal";
  if (!file || state.card.cells.some(isBlank) || heldNumber() || isUnchecked()) return "card";
  if (state.card.unsureChests) return "chests";
  return isBeforeBet(state.card) ? "bet" : "balls";
}

function acceptPicture() {
  const card = { ...state.card, proposed: false, cells: state.card.cells.map(({ colour, number, kind }) => ({ colour, number, kind })) };
  edit({ card, cursor: nextOpen(card), filled: undefined });
}

function acceptChests() {
  startTyping();
  edit({ card: { ...state.card, unsureChests: false }, cursor: end(), filled: undefined });
}

function endReveal() {
  const cells = state.card.cells.map((cell) => (cell.number && !cell.kind ? { ...cell, kind: BOMB } : cell));
  edit({ card: { ...state.card, cells }, cursor: end(), filled: undefined });
  startTyping();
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
export function advise(verdict, current) {
  const { faults, slip, progress, warnings } = verdict;
  const { card, notes } = state;
  const [step, number] = [stepOf(verdict), heldNumber()];
  if (step === "reveal") return [lines("prompt", phrase("how-to-reveal")), { label: phrase("rest-are-bombs"), run: endReveal }];
  if (isUnchecked()) return [lines("prompt", phrase("check-picture")), { label: phrase("all-right"), run: acceptPicture }];
  if (slip && notes.length === 0) return offerFix(slip, current);
  if (faults.length > 0) return [[...lines("fault", notes.at(0) ?? faults[0].text), ...lines("warning", ...(card.incomplete ? warnings : []))]];
  if (number) {
    const hint = lines("hint", shapeOf(card).kinds ? phrase("tap-again") : "");
    return [[...lines("prompt", phrase("place-number").replace("#", String(number))), ...hint], { label: phrase("stop-numbering"), run: startTyping }];
  }

  const notices = lines("warning", ...notes, ...warnings);
  if (card.incomplete) return [notices, { label: phrase("checked"), run: () => edit({ card: { ...card, incomplete: false } }) }];
  if (step === "chests") return [lines("prompt", phrase("check-chests")), { label: phrase("chests-right"), run: acceptChests }];
  if (step === "bet") {
    const unknown = phrase("kinds-unknown").replace("#", String(placesOf(card.cells, (cell) => cell.number && !cell.kind).length));
    return [[...lines("prompt", phrase("before-bet")), ...(notices.length > 0 ? notices : lines("hint", unknown))], { label: phrase("reveal"), run: startRevealing }];
  }
  if (card.tried && canUndoOrRedo("past")) return [notices, { label: phrase("undo"), run: () => undoOrRedo("past") }];
  if (step === "balls" && shapeOf(card) === METEOR) return [notices, { label: phrase("play"), run: () => update({ view: "play" }) }];
  const guide = card.cells.some(isBlank) && notices.length === 0 ? phrase(mode === "painting" ? "how-to-paint" : "how-to-type") : "";
  return [[...notices, ...lines("prompt", progress), ...lines("hint", guide)]];
}
