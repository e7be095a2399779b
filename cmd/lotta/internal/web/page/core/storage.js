// The browser's storage, which may be turned off, full or damaged. The 1 in each key is the version of its format.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "lotta.1.";

/**
 * Returns what was kept under name, unchecked, or undefined.
 * @type {(area: Area, name: string) => unknown}
 */
export function readStored(area, name) {
  try {
    return JSON.parse(window[area].getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Reports whether value was kept.
 * @type {(area: Area, name: string, value: unknown) => boolean}
 */
export function writeStored(area, name, value) {
  try {
    window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(area: Area, name: string) => void} */
export function removeStored(area, name) {
  try {
    window[area].removeItem(PREFIX + name);
  } catch {
    // Then nothing was kept.
  }
}

/**
 * Returns the rest of each name that begins with start.
 * @type {(area: Area, start: string) => string[]}
 */
export function storedNames(area, start) {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}
