// The view of one day of the log: its games, and their review.

import { Asker } from "../core/api.js";
import { button, one, onClick, phrase } from "../core/dom.js";
import { Report } from "../core/report.js";
import { state, watch, whileShown } from "../core/state.js";
import { watchStored } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { drawThumbnail } from "../editor/card-list.js";
import { saveFile } from "../editor/files.js";
import { isBackupDue, startBackup } from "./backup.js";
import { showDays } from "./days.js";
import { dateOf, isoDate, medals, percent, timesOf } from "./format.js";
import { currentDay, gamesOf, loggedGames, removeGames, startDay } from "./logbook.js";
import { correctGame, startResult } from "./result.js";

/** @import { Figure } from "./format.js" */
/** @import { Game } from "./logbook.js" */
/** @import { Row } from "./result.js" */
/** @typedef {{stage?: string, share?: number, file?: string, rows?: Row[], rates?: (Figure | null)[], report?: string, picture?: string}} News */

const view = one(document, "#log");
const [list, problem] = [one(view, "ol"), one(view, ".panel > .problem")];
const report = new Report(view);
const asker = new Asker("review", ({ error }) => {
  report.clear();
  enter("failed");
  problem.textContent = error;
});

/** The day that the user has turned to, in place of the current one. @type {string | undefined} */
let chosen;
/** The games that are shown, and their rows, in the order played. @type {Game[]} */
let games = [];
/** @type {HTMLElement[]} */
let rows = [];
/** The day as a file of cards. It is empty until the answer to the day as it stands has begun. */
let file = "";
let timer = 0;

/** @param {string} stage */
function enter(stage) {
  view.dataset.stage = stage;
  problem.textContent = "";
  for (const part of view.querySelectorAll("[data-in]")) part.toggleAttribute("hidden", !part.matches(`[data-in~=${stage}]`));
}

/** @type {(row: Row, index: number) => void} */
function fill({ card, balls, bet, win, fault = "" }, index) {
  const row = rows[index];
  if (card) drawThumbnail(row, card);
  one(row, ".name").textContent = `${index + 1}. ${card?.title ?? ""}`;
  one(row, ".draw").textContent = balls.join(" ");
  one(row, ".bet").textContent = bet ? medals(bet) : "—";
  one(row, ".win").textContent = bet && !fault ? medals(win) : "—";
  one(row, ".problem").textContent = fault;
}

/** @param {News} news */
function hear(news) {
  news.rows?.forEach(fill);
  news.rates?.forEach((rate, i) => (one(rows[i], ".worth").textContent = rate ? percent(rate) : "—"));
  if (news.report) report.show(news.report, [], news.picture);
  if (news.stage) enter(news.stage);
  file = news.file ?? file;
  button(view, ".save").disabled = !file;
  one(view, "progress", HTMLProgressElement).value = news.share ?? 0;
}

function ask() {
  enter("asking");
  void asker.ask({ games, date: dateOf(games[0]) }, hear);
}

/** @param {Game} game */
function rowFor(game) {
  const row = one(document.importNode(one(view, "template", HTMLTemplateElement).content, true), "li");
  one(row, "time").textContent = timesOf([game]);
  onClick(row, "button", () => correctGame(game));
  return row;
}

function show() {
  if (state.view !== "log") return;
  if (chosen === currentDay() || gamesOf(chosen ?? "").length === 0) chosen = undefined;
  games = gamesOf(chosen ?? currentDay());
  rows = games.map(rowFor);
  list.replaceChildren(...rows.toReversed());
  one(view, ".day b").textContent = games.length > 0 ? dateOf(games[0]) : phrase("new-day");
  one(view, ".day time").textContent = timesOf(games);
  view.classList.toggle("unused", games.length === 0);
  view.classList.toggle("past", chosen !== undefined);
  button(view, ".days").disabled = loggedGames().length === 0;
  void isBackupDue().then((due) => (one(view, ".offer").hidden = !due));
  [file, button(view, ".save").disabled] = ["", true];
  report.expire();
  if (games.length > 0) return ask();
  asker.cancel();
  report.clear();
  enter("none");
}

/** Shows a run of changes at once. */
function showSoon() {
  clearTimeout(timer);
  timer = setTimeout(show);
}

/** @param {string} [day] */
function turnTo(day) {
  chosen = day;
  showSoon();
}

function endDay() {
  const day = currentDay();
  startDay();
  toast(phrase("day-ended"), () => gamesOf(currentDay()).length === 0 && startDay(day));
}

function deleteDay() {
  const [day, putBack] = [chosen, removeGames(games)];
  toast(phrase("deleted"), () => {
    putBack();
    turnTo(day);
  });
}

export function startLog() {
  startResult();
  startBackup();
  onClick(view, ".resume", ask);
  onClick(view, ".cancel", () => {
    asker.cancel();
    enter("cancelled");
  });
  onClick(view, ".days", () => showDays(chosen ?? currentDay(), turnTo));
  onClick(view, ".current", turnTo);
  onClick(view, ".all", () => list.classList.add("whole"));
  onClick(view, ".save", () => saveFile(file, `lotta-${isoDate(games[0].time)}`));
  onClick(view, ".end-day", endDay);
  onClick(view, ".delete", deleteDay);
  addEventListener("opened", (event) => event instanceof CustomEvent && event.detail && turnTo(event.detail));
  for (const start of ["log.", "day", "saved"]) watchStored(start, showSoon);
  watch(() => {
    if (state.view === "log") return;
    chosen = undefined;
    asker.cancel();
  });
  whileShown("log", () => true, show);
}
