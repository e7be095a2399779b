// The view of the day's log and its review.

import { Asker } from "../core/api.js";
import { button, inputs, one, onClick, phrase } from "../core/dom.js";
import { Report } from "../core/report.js";
import { state, watch, whileShown } from "../core/state.js";
import { saveFile } from "../editor/files.js";
import { loggedGames, removeGame, saveGame } from "./logbook.js";

/** @import { Logged } from "./logbook.js" */
/** @typedef {{game: number, field?: string, text: string}} Fault */
/** @typedef {{file?: string, faults?: Fault[], share?: number, report?: string, picture?: string}} News */

const ASK_AFTER = 400;

const view = one(document, "#log");
const [list, problem, progress] = [one(view, "ol"), one(view, ".panel > .problem"), one(view, "progress", HTMLProgressElement)];
const report = new Report(view);
const asker = new Asker("review", ({ error }) => {
  report.clear();
  showProblem(error);
});

/** The log as a file of cards. It is empty until the answer to the log as it stands has begun. */
let file = "";

/** @param {string} text */
function showProblem(text) {
  problem.textContent = text;
  button(view, ".retry").hidden = !text;
  progress.hidden = true;
}

/** @param {Fault[]} faults */
function showFaults(faults) {
  [...list.children].forEach((row, i) => {
    const fault = faults.find(({ game }) => game === i);
    one(row, ".problem").textContent = fault?.text ?? "";
    for (const input of inputs(row)) input.ariaInvalid = String(input.name === fault?.field);
  });
  if (faults.length > 0) one(view, "details", HTMLDetailsElement).open = true;
}

/** @param {News} news */
function hear(news) {
  if (news.faults) showFaults(news.faults);
  if (news.report) report.show(news.report, [], news.picture);
  file = news.file ?? file;
  button(view, ".save").disabled = !file;
  Object.assign(progress, { value: news.share ?? 0, hidden: Boolean(news.report) });
}

/** @param {number} [delay] in milliseconds */
function ask(delay) {
  const games = [...loggedGames().values()];
  view.classList.toggle("unused", games.length === 0);
  one(view, ".count").textContent = String(games.length);
  [file, button(view, ".save").disabled] = ["", true];
  showProblem("");
  report.expire();
  if (games.length > 0) return void asker.ask(games, hear, delay);
  asker.cancel();
  report.clear();
}

/** @type {(entry: [string, Logged], index: number) => HTMLElement} */
function rowFor([id, game], index) {
  const row = one(document.importNode(one(view, "template", HTMLTemplateElement).content, true), "li");
  one(row, "b").textContent = `${index + 1}. ${game.title}`;
  one(row, "small").textContent = game.balls;
  const [bet, won] = inputs(row);
  [bet.value, won.value] = [game.bet, game.won];
  row.addEventListener("input", () => {
    saveGame(id, { ...game, bet: bet.value, won: won.value });
    ask(ASK_AFTER);
  });
  onClick(row, ".delete", () => removeIfSure([id], "remove-game"));
  return row;
}

function show() {
  list.replaceChildren(...[...loggedGames()].map(rowFor));
  ask();
}

/** @param {string[]} ids @param {string} question the name of a phrase */
function removeIfSure(ids, question) {
  if (!confirm(phrase(question))) return;
  for (const id of ids) removeGame(id);
  show();
}

export function startLog() {
  onClick(view, ".retry", ask);
  onClick(view, ".save", () => saveFile(file, `lotta-${new Date().toLocaleDateString("sv")}`)); // Swedish dates are ISO's
  onClick(view, ".clear", () => removeIfSure([...loggedGames().keys()], "clear-log"));
  watch(() => state.view === "log" || asker.cancel());
  whileShown("log", () => true, show);
}
