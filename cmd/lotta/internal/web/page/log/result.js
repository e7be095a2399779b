// The dialog that takes a game's BET and WIN, to add it to the log or to correct it.

import { Asker } from "../core/api.js";
import { button, inputs, one, onClick, phrase } from "../core/dom.js";
import { state } from "../core/state.js";
import { toast } from "../core/toast.js";
import { openCard } from "../core/undo.js";
import { drawThumbnail } from "../editor/card-list.js";
import { askToPersist } from "./backup.js";
import { dateOf, medals, timesOf } from "./format.js";
import { addGame, findGame, loadGame, loggedGames, removeGames, saveGame } from "./logbook.js";

/** @import { Draft } from "../core/draft.js" */
/** @import { Game } from "./logbook.js" */
/**
 * @typedef {object} Row what package api makes of a game
 * @property {Draft} [card] unless its record is damaged
 * @property {number[]} balls
 * @property {number} bet
 * @property {number} win in medals: what was recorded, or else the replay's
 * @property {string} [fault]
 * @property {string} [field] the one at fault
 */

const dialog = one(document, "#result", HTMLDialogElement);
const [bet, win] = ["bet", "win"].map((name) => one(dialog, `[name=${name}]`, HTMLInputElement));
const asker = new Asker("result", ({ error }) => showFault(error));

/** The game in the dialog, and the logged one that it would replace. @type {{game: Pick<Game, "record" | "won" | "card">, old?: Game}} */
let held;
/** Unset until the inputs as they stand are answered. @type {Row | undefined} */
let row;

/** @param {string} text @param {string} [field] */
function showFault(text, field) {
  one(dialog, ".problem").textContent = text;
  for (const input of inputs(dialog)) input.ariaInvalid = String(input.name === field);
}

const typed = () => ({ ...held.game, bet: bet.value, win: win.value });

function check() {
  row = undefined;
  showFault("");
  return asker.ask(typed(), (/** @type {Row} */ answer) => {
    row = answer;
    if (row.card) drawThumbnail(dialog, row.card);
    one(dialog, ".draw").textContent = row.balls.join(" ");
    win.placeholder = row.bet ? medals(row.win) : "";
  });
}

/** @param {Game} [old] the game to replace */
async function save(old) {
  await check();
  if (!dialog.open || !row) return;
  if (row.fault) return showFault(row.fault, row.field);
  const latest = held.old ? loadGame(held.old.id) : findGame(held.game.record, held.game.card);
  if (JSON.stringify(latest) !== JSON.stringify(held.old)) {
    dialog.close();
    return toast(phrase("changed-elsewhere"));
  }
  if (old) {
    saveGame({ ...old, ...typed() });
    toast(phrase("corrected"), () => saveGame(old));
  } else if (addGame(typed())) toast(phrase("next-day"));
  void askToPersist();
  dialog.close();
}

/** Resolves when the dialog closes. @type {(game: typeof held.game, old: Game | undefined, from: "play" | "log") => Promise<unknown>} */
function open(game, old, from) {
  held = { game, old };
  [bet.value, win.value, win.placeholder] = [(old ?? loggedGames().at(-1))?.bet ?? "", old?.win ?? "", ""];
  one(dialog, "h2").textContent = phrase(old ? "correct-game" : "add-game");
  one(dialog, "time").textContent = old ? `${dateOf(old)} ${timesOf([old])}` : "";
  button(dialog, ".another").hidden = !old || old.record === game.record;
  one(dialog, ".logged").hidden = from !== "log";
  dialog.showModal();
  (bet.value ? button(dialog, ".primary") : bet).focus(); // the keyboard comes up only if it is needed
  void check().then(() => {
    // A win from a card file, or from version 1, is a multiple of the bet.
    if (game.won && row?.bet && !row.fault) [win.value, game.won] = [String(row.win), ""];
  });
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/** Reports whether the log has the game in Play as it stands. @param {string} record */
export const isLogged = (record) => findGame(record, state.id)?.record === record;

/** Adds the game in Play to the log, or corrects it there. @param {string} record */
export function logGame(record) {
  const old = findGame(record, state.id);
  return open({ record, won: old?.won ?? "", card: state.id }, old, "play");
}

/** @param {Game} game */
export const correctGame = (game) => open({ record: game.record, won: game.won, card: game.card }, game, "log");

async function reopen() {
  await check();
  if (!row?.card || !held.old) return;
  dialog.close();
  openCard(row.card, { balls: row.balls, view: "play" });
  const game = loadGame(held.old.id);
  if (game) saveGame({ ...game, card: state.id });
}

export function startResult() {
  win.addEventListener("input", () => (held.game.won = ""));
  dialog.addEventListener("input", check);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    void save(held.old);
  });
  onClick(dialog, ".another", save);
  onClick(dialog, ".reopen", reopen);
  onClick(dialog, ".delete", () => {
    dialog.close();
    if (held.old) toast(phrase("deleted"), removeGames([held.old]));
  });
}
