// The browser's storage, which its user may have turned off or filled.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @template T
 * @param {Shelf} shelf
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(shelf, name, fallback) {
  try {
    return JSON.parse(window[shelf].getItem(`lotta.1.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @type {(shelf: Shelf, name: string, value: unknown) => void} */
export function keep(shelf, name, value) {
  try {
    window[shelf].setItem(`lotta.1.${name}`, JSON.stringify(value));
  } catch {
    // The address still holds the card.
  }
}
