// All that the user has entered. It outlasts a reload.

import { readAddress, viewFor, writeAddress } from "./address.js";
import { discard, entryFor, exampleOf, isUsersOwn, store } from "./cards.js";
import { METEOR } from "./draft.js";
import { readStored, removeStored, writeStored } from "./storage.js";

/** @import { Entry } from "./cards.js" */
/**
 * @typedef {Entry & {view: string, fields: Record<string, string>, notes: string[]}} State
 * fields are the other games' inputs, and notes are on the file that the card was just read from
 */

/** @returns {State} */
function remembered() {
  const places = [readStored("sessionStorage", "address"), history.state?.address, readStored("localStorage", "address")];
  const { view = "card", card = exampleOf(METEOR), balls, fields } = readAddress(places.find((address) => typeof address === "string") ?? "");
  const entry = entryFor(card, balls);
  return { ...entry, id: store(entry), view: viewFor(view), fields, notes: [] };
}

export const state = remembered();

/** Returns the place past the card's last cell. */
export const end = () => state.card.cells.length;

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher called after every change */
export const watch = (watcher) => void watchers.push(watcher);

/** @param {Partial<State>} change whose parts replace those of the state, and are never changed in place */
export function update(change) {
  if (change.id && change.id !== state.id && !isUsersOwn(state)) discard(state.id);
  Object.assign(state, change);
  state.id = store(state);
  const address = writeAddress(state);
  writeStored("localStorage", "address", address);
  // A reload would take an old address over the newer one in the history.
  if (!writeStored("sessionStorage", "address", address)) removeStored("sessionStorage", "address");
  for (const watcher of watchers) watcher();
}

// A page that comes back from the browser's cache has missed what was entered since, as in the other language.
addEventListener("pageshow", ({ persisted }) => {
  const latest = readStored("sessionStorage", "address");
  if (persisted && latest && latest !== writeAddress(state)) location.reload();
});

/** @param {Record<string, string>} fields */
export const updateFields = (fields) => update({ fields: { ...state.fields, ...fields } });

/**
 * Calls refresh when view is shown, and again when the value of dependency changes.
 * @param {string} view
 * @param {() => unknown} dependency
 * @param {() => void} refresh
 */
export function whileShown(view, dependency, refresh) {
  let last = "";
  watch(() => {
    const now = state.view === view ? JSON.stringify(dependency()) : "";
    const changed = now !== last;
    last = now;
    if (changed && now) refresh();
  });
}
