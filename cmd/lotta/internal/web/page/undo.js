// Changing the card, with undo and redo.

import { keep, recall } from "./shelf.js";
import { state, update } from "./state.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {{card: Draft, cursor: number}} Moment */

const DEPTH = 200;

/** @type {Record<"past" | "future", Moment[]>} */
const moments = recall("sessionStorage", "undo", { past: [], future: [] });
addEventListener("pagehide", () => keep("sessionStorage", "undo", moments));

/** The cell that is entered next. */
export const cursor = { at: 0 };

/** @type {unknown} */
let lastGesture;

/**
 * @param {Draft} card
 * @param {unknown} [gesture] changes in a row with the same gesture are undone together
 */
export function edit(card, gesture) {
  if (JSON.stringify(card) === JSON.stringify(state.card)) return;
  if (gesture === undefined || gesture !== lastGesture) {
    moments.past = [...moments.past.slice(1 - DEPTH), { card: state.card, cursor: cursor.at }];
  }
  moments.future = [];
  lastGesture = gesture;
  update({ card, balls: [] });
}

/** @param {"past" | "future"} to */
export const canTravel = (to) => moments[to].length > 0;

/** @param {"past" | "future"} to */
export function travel(to) {
  const moment = moments[to].pop();
  if (!moment) return;
  moments[to === "past" ? "future" : "past"].push({ card: state.card, cursor: cursor.at });
  cursor.at = moment.cursor;
  lastGesture = undefined;
  update({ card: moment.card, balls: [] });
}
