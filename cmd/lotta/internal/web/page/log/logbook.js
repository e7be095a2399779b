// The day's log: finished games, each kept under a key of its own, as cards are.

import { newId } from "../core/cards.js";
import { readStored, removeStored, storedNames, writeStored } from "../core/storage.js";

/** @typedef {{record: string, title: string, balls: string, bet: string, won: string}} Logged record is a card file with its balls */

/** The games that the browser would not keep, which last as long as the page. @type {Map<string, Logged>} */
const unsaved = new Map();

/** @type {(id: string) => Logged | undefined} */
function load(id) {
  const { record, title = "", balls = "", bet = "", won = "" } = /** @type {Partial<Logged>} */ (readStored("localStorage", `log.${id}`) ?? {});
  return typeof record === "string" ? { record, title: String(title), balls: String(balls), bet: String(bet), won: String(won) } : undefined;
}

/** Returns the games by their ids, the first played first. @returns {Map<string, Logged>} */
export function loggedGames() {
  const ids = [...new Set([...storedNames("localStorage", "log."), ...unsaved.keys()])];
  ids.sort();
  return new Map(ids.flatMap((id) => {
    const game = unsaved.get(id) ?? load(id);
    return game ? [[id, game]] : [];
  }));
}

/**
 * Reports whether the game will outlast the page.
 * @type {(id: string, game: Logged) => boolean}
 */
export function saveGame(id, game) {
  const kept = writeStored("localStorage", `log.${id}`, game);
  if (kept) unsaved.delete(id);
  else unsaved.set(id, game);
  return kept;
}

/** Adds a game with the bet of the last, and reports as saveGame does. @param {Omit<Logged, "bet" | "won">} game */
export const append = (game) => saveGame(newId(), { ...game, bet: [...loggedGames().values()].at(-1)?.bet ?? "", won: "" });

/** @param {string} id */
export function removeGame(id) {
  unsaved.delete(id);
  removeStored("localStorage", `log.${id}`);
}

/** @param {string} record */
export const isLogged = (record) => [...loggedGames().values()].some((game) => game.record === record);
