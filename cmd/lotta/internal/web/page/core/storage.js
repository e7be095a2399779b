// The browser's storage, which may be turned off, full or damaged. The 1 in each key is the version of its format.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "lotta.1.";

/** What localStorage refused, by key. It is read as if it had been kept, and offered again with every change. @type {Map<string, string>} */
const refused = new Map();

/** Reports whether all that was written to localStorage will outlast the page. */
export const isAllKept = () => refused.size === 0;

/** Reports whether the browser took it. @type {(area: Area, key: string, text: string) => boolean} */
function put(area, key, text) {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {{start: string, watcher: () => void}[]} */
const watchers = [];

/** Calls watcher when any tab changes a name in localStorage that begins with start. @type {(start: string, watcher: () => void) => void} */
export const watchStored = (start, watcher) => void watchers.push({ start, watcher });

/** Offers what was refused again, as the change may have made room. @param {string} changedKey */
function afterChange(changedKey) {
  for (const [key, text] of refused) {
    if (put("localStorage", key, text)) refused.delete(key);
  }
  for (const { start, watcher } of watchers) if (changedKey.startsWith(PREFIX + start)) watcher();
}

addEventListener("storage", ({ key }) => {
  refused.delete(key ?? ""); // another tab's change is the later one
  afterChange(key ?? "");
});

/**
 * Returns what was kept under name, unchecked, or undefined.
 * @type {(area: Area, name: string) => unknown}
 */
export function readStored(area, name) {
  try {
    return JSON.parse((area === "localStorage" && refused.get(PREFIX + name)) || (window[area].getItem(PREFIX + name) ?? ""));
  } catch {
    return undefined;
  }
}

/**
 * Reports whether the browser took value.
 * @type {(area: Area, name: string, value: unknown) => boolean}
 */
export function writeStored(area, name, value) {
  const [key, text] = [PREFIX + name, JSON.stringify(value)];
  if (area === "sessionStorage") return put(area, key, text);
  refused.set(key, text);
  afterChange(key);
  return !refused.has(key);
}

/** @type {(area: Area, name: string) => void} */
export function removeStored(area, name) {
  if (area === "localStorage") refused.delete(PREFIX + name);
  try {
    window[area].removeItem(PREFIX + name);
  } catch {
    // Then nothing was kept.
  }
  afterChange(PREFIX + name);
}

/** Removes names from localStorage, and returns the function that puts them back. @param {string[]} names */
export function takeOut(names) {
  const values = names.map((name) => readStored("localStorage", name));
  for (const name of names) removeStored("localStorage", name);
  return () => names.forEach((name, i) => values[i] && writeStored("localStorage", name, values[i]));
}

/**
 * Returns the rest of each name in localStorage that begins with start, in order.
 * @param {string} start
 */
export function storedNames(start) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Then all of it was refused.
  }
  return [...keys].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length)).toSorted();
}

/**
 * Calls watcher when another tab changes a name in localStorage that begins with start.
 * @type {(start: string, watcher: () => void) => void}
 */
export const watchOtherTabs = (start, watcher) => addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && watcher());
