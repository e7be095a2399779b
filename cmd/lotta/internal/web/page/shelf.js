// The browser's storage, which may be turned off, full or damaged. The 1 in each key is the version of its format.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

const PREFIX = "lotta.1.";

/**
 * Returns what was kept under name, unchecked, or undefined.
 * @type {(shelf: Shelf, name: string) => unknown}
 */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Reports whether value was kept.
 * @type {(shelf: Shelf, name: string, value: unknown) => boolean}
 */
export function keep(shelf, name, value) {
  try {
    window[shelf].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(shelf: Shelf, name: string) => void} */
export function forget(shelf, name) {
  try {
    window[shelf].removeItem(PREFIX + name);
  } catch {
    // Then nothing was kept.
  }
}

/**
 * Returns the rest of each name that begins with start.
 * @type {(shelf: Shelf, start: string) => string[]}
 */
export function namesAfter(shelf, start) {
  try {
    const keys = Object.keys(window[shelf]).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}
