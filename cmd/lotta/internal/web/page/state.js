// All that the user has entered. It outlasts a reload, and the address follows it.

import { readAddress, writeAddress } from "./address.js";
import { keep, recall } from "./shelf.js";

/** @import { State } from "./address.js" */

// Browsers refuse to change the address at the speed of typing.
const ADDRESS_EVERY = 350;

const example = JSON.parse(document.body.dataset.example ?? "");

function startingAddress() {
  const [arrival] = performance.getEntriesByType("navigation");
  const reloaded = arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
  return (reloaded && recall("sessionStorage", "address", "")) || location.hash || recall("localStorage", "address", "");
}

export const state = readAddress(startingAddress(), example);

/** @type {(() => void)[]} */
const watchers = [];
let addressDue = false;

/** @param {() => void} watcher called after every change */
export const watch = (watcher) => void watchers.push(watcher);

/** @param {Partial<State>} change whose parts replace those of the state, and are never changed in place */
export function update(change) {
  Object.assign(state, change);
  const address = writeAddress(state);
  keep("sessionStorage", "address", address);
  keep("localStorage", "address", address);
  if (!addressDue) {
    addressDue = true;
    setTimeout(() => {
      addressDue = false;
      history.replaceState(null, "", writeAddress(state));
    }, ADDRESS_EVERY);
  }
  for (const watcher of watchers) watcher();
}

/** @param {Record<string, string>} fields */
export const updateFields = (fields) => update({ fields: { ...state.fields, ...fields } });

/**
 * Calls a function when a view is shown, and again when what it depends on changes.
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

addEventListener("hashchange", (event) => update(readAddress(new URL(event.newURL).hash, state.card)));
