// The list of days, in which they are compared.

import { Asker } from "../core/api.js";
import { one, onClick } from "../core/dom.js";
import { dateOf, medals, percent, timesOf } from "./format.js";
import { loggedDays } from "./logbook.js";

/** @import { Figure } from "./format.js" */
/** @import { Game } from "./logbook.js" */
/** @typedef {{bet: number, win: number, paid: Figure, rate: Figure}} Summary */

const dialog = one(document, "#days", HTMLDialogElement);
const asker = new Asker("day", () => {}); // the day's own review says what is wrong

/** @type {(games: Game[], shown: string, choose: (day: string) => void) => HTMLElement} */
function rowFor(games, shown, choose) {
  const row = one(document.importNode(one(dialog, "template", HTMLTemplateElement).content, true), "li");
  one(row, "b").textContent = dateOf(games[0]);
  one(row, "time").textContent = timesOf(games);
  one(row, ".count").textContent = String(games.length);
  row.ariaCurrent = String(games[0].day === shown);
  onClick(row, "button", () => {
    dialog.close();
    choose(games[0].day);
  });
  return row;
}

/** @type {(row: Element, summary: Summary) => void} */
function fill(row, { bet, win, paid, rate }) {
  const figures = { bet: bet ? medals(bet) : "—", win: bet ? medals(win) : "—", paid: bet ? percent(paid) : "—", worth: percent(rate) };
  for (const [name, text] of Object.entries(figures)) one(row, `.${name}`).textContent = text;
}

/** @type {(shown: string, choose: (day: string) => void) => Promise<void>} */
export async function showDays(shown, choose) {
  const days = loggedDays();
  const rows = days.map((games) => rowFor(games, shown, choose));
  one(dialog, "ul").replaceChildren(...rows);
  dialog.showModal();
  for (const [i, games] of days.entries()) {
    // oxlint-disable-next-line no-await-in-loop -- a new question would cancel the last
    if (dialog.open && rows[i].isConnected) await asker.ask({ games }, (/** @type {Summary} */ summary) => fill(rows[i], summary));
  }
}
