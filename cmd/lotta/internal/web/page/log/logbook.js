// The log: finished games, each kept under a key of its own, as cards are. A day is the games that name it.

import { newId } from "../core/cards.js";
import { readStored, storedNames, takeOut, writeStored } from "../core/storage.js";

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} record a card file with its balls
 * @property {string} bet as it was typed, like the next two
 * @property {string} win in medals
 * @property {string} won as a card file has it, in a game of version 1 or from such a file
 * @property {string} day
 * @property {number} time
 * @property {boolean} timed whether time tells more than the date
 * @property {number} changed
 * @property {string} card the id of its card in the user's list
 */

/** The day of the games of version 1, which had no days. Their ids tell their times. */
export const FIRST_DAY = "0";
/** A game this many milliseconds after the last is on another visit. */
const NIGHT = 8 * 3600_000;

/** @type {(id: string, stored?: unknown) => Game | undefined} */
export function loadGame(id, stored = readStored("localStorage", `log.${id}`)) {
  const { record, bet = "", win = "", won = "", day = FIRST_DAY, time, timed, changed, card = "" } = /** @type {Partial<Game>} */ (stored ?? {});
  if (typeof record !== "string") return undefined;
  const when = { time: new Date(Number(time ?? parseInt(id.slice(0, 8), 36))).getTime() || 0, timed: timed !== false, changed: Number(changed) || 0 };
  return { id, record, bet: String(bet), win: String(win), won: String(won), day: String(day), ...when, card: String(card) };
}

/** Returns the games of all days, each day's in the order played. */
export const loggedGames = () => storedNames("log.").flatMap((id) => loadGame(id) ?? []);

/** @param {string} day */
export const gamesOf = (day) => loggedGames().filter((game) => game.day === day);

/** Returns the games of each day that has any, the latest day first. */
export function loggedDays() {
  const games = loggedGames();
  const days = [...new Set(games.map(({ day }) => day))].map((day) => games.filter((game) => game.day === day));
  return days.toSorted((a, b) => b[0].time - a[0].time);
}

/** Returns the day that a new game joins. */
export const currentDay = () => String(readStored("localStorage", "day") ?? FIRST_DAY);

/** @param {string} [day] */
export const startDay = (day = newId()) => writeStored("localStorage", "day", day);

/** @param {Game} game */
export const saveGame = ({ id, ...game }) => writeStored("localStorage", `log.${id}`, { version: 2, ...game, changed: Date.now() });

/**
 * Adds a game that has just been played, and reports whether a night has ended the day before it.
 * @param {Pick<Game, "record" | "bet" | "win" | "won" | "card">} game
 */
export function addGame(game) {
  const [last, time] = [gamesOf(currentDay()).at(-1), Date.now()];
  const nextDay = last !== undefined && time - last.time > NIGHT;
  if (nextDay || !last) startDay(); // a day's id is its own, so that the logs of two phones can be joined
  saveGame({ ...game, id: newId(), day: currentDay(), time, timed: true, changed: time });
  return nextDay;
}

/** Returns the function that puts the games back. @param {Game[]} games */
export const removeGames = (games) => takeOut(games.map(({ id }) => `log.${id}`));

/** @param {string} record */
const withoutBalls = (record) => record.replace(/^balls:.*/m, "");

/**
 * Returns the logged game that record is, or else the one that it would correct: the last on the same card.
 * @type {(record: string, card: string) => Game | undefined}
 */
export function findGame(record, card) {
  const [games, day] = [loggedGames().toSorted((a, b) => a.changed - b.changed), currentDay()];
  const isOnCard = (/** @type {Game} */ game) => game.card === card || (game.day === day && withoutBalls(game.record) === withoutBalls(record));
  return games.findLast((game) => game.record === record) ?? games.findLast(isOnCard);
}
