// Changing the card or opening another, with undo and redo.

import { readAddress } from "./address.js";
import { addressOf, entryFor } from "./cards.js";
import { state, update } from "./state.js";
import { readStored, writeStored } from "./storage.js";

/** @import { Draft } from "./draft.js" */
/** @import { State } from "./state.js" */
/** @typedef {{card: Draft, cursor: number, balls?: number[]}} Moment it has balls if it is of another card than the moment beside it */
/** @typedef {"past" | "future"} Direction */

const DEPTH = 200;

/** @param {Direction} direction @returns {Moment[]} */
function storedMoments(direction) {
  try {
    return /** @type {Record<Direction, Moment[]>} */ (readStored("sessionStorage", "undo"))[direction].map((moment) => {
      // What comes back from an address is sound, whatever went in.
      const { card = state.card, balls } = readAddress(addressOf({ card: moment.card, balls: moment.balls ?? [] }));
      return { card, cursor: Math.min(Math.abs(moment.cursor | 0), card.cells.length), balls: moment.balls && balls };
    });
  } catch {
    return [];
  }
}

const moments = { past: storedMoments("past"), future: storedMoments("future") };
addEventListener("pagehide", () => writeStored("sessionStorage", "undo", moments));

/** @type {unknown} */
let lastGesture;

/** @param {number[]} [balls] */
function remember(balls) {
  moments.past = [...moments.past.slice(1 - DEPTH), { card: state.card, cursor: state.cursor, balls }];
  moments.future = [];
}

/**
 * Changes the card. Its balls stay.
 * @param {Partial<State> & {card: Draft}} change
 * @param {unknown} [gesture] changes in a row with the same gesture are undone together
 */
export function edit(change, gesture) {
  if (JSON.stringify(change.card) !== JSON.stringify(state.card)) {
    if (gesture === undefined || gesture !== lastGesture) remember();
    lastGesture = gesture;
  }
  update({ notes: [], ...change });
}

/**
 * Turns to another card. The one before stays in the user's list.
 * @param {Draft} card
 * @param {Partial<State>} [more] to change with it
 */
export function openCard(card, { balls = [], ...more } = {}) {
  if (addressOf({ card, balls }) === addressOf(state)) return update(more);
  remember(state.balls);
  lastGesture = undefined;
  update({ ...entryFor(card, balls), notes: [], ...more });
}

/** @param {Direction} direction */
export const canUndoOrRedo = (direction) => moments[direction].length > 0;

/** @param {Direction} direction */
export function undoOrRedo(direction) {
  const moment = moments[direction].pop();
  if (!moment) return;
  const { card, cursor, balls } = moment;
  moments[direction === "past" ? "future" : "past"].push({ card: state.card, cursor: state.cursor, balls: balls && state.balls });
  lastGesture = undefined;
  update({ ...(balls && entryFor(card, balls)), card, cursor, filled: undefined, notes: [] });
}
