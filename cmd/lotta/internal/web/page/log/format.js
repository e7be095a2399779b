// The log's dates and figures, in the reader's language.

/** @import { Game } from "./logbook.js" */
/** @typedef {{value: number, low?: number}} Figure it has low if it is sampled */

const { lang } = document.documentElement;
const dates = new Intl.DateTimeFormat(lang, { year: "numeric", month: "short", day: "numeric", weekday: "short" });
const times = new Intl.DateTimeFormat(lang, { timeStyle: "short", hourCycle: "h23" });

/** @param {Game} game */
export const dateOf = ({ time }) => dates.format(time);

/** Returns the time of one game, or the times from the first game to the last. @param {Game[]} games */
export function timesOf(games) {
  const all = games.filter(({ timed }) => timed).map(({ time }) => times.format(time));
  return [...new Set([all[0], all.at(-1)])].join("–");
}

/** Returns a date for a file's name. Swedish dates are ISO's. @param {number} time */
export const isoDate = (time) => new Date(time).toLocaleDateString("sv");

/** @param {number} count */
export const medals = (count) => count.toLocaleString(lang);

/** @param {Figure} figure */
export const percent = ({ value, low }) => (low === undefined ? `${(100 * value).toFixed(1)}%` : `≈${(100 * value).toFixed(0)}%`);
