// The view in which a card is entered, with its odds.

import { Asker } from "../core/api.js";
import { button, buttons, fill, inputs, one, onClick, phrase, press } from "../core/dom.js";
import { METEOR, isBlank, keepSetting, merges, placesOf, shapeOf, withBorderToggled, withoutKinds } from "../core/draft.js";
import { Readout, lines } from "../core/readout.js";
import { state, watch, whileShown } from "../core/state.js";
import { canUndoOrRedo, edit, undoOrRedo } from "../core/undo.js";
import { hasPicture, startPicture } from "../photo/photo.js";
import { replay } from "../play/play.js";
import { advise, stepOf } from "./advice.js";
import { Board } from "./board.js";
import { startCardList } from "./card-list.js";
import { insertCell, removeCell, startCard } from "./entry.js";
import { saveFile, startFiles } from "./files.js";
import { onKey } from "./keyboard.js";
import { startKeypad } from "./keypad.js";
import { Odds } from "./odds.js";
import { isForField } from "./paste.js";
import { Why } from "./why.js";

/** @import { Verdict } from "./advice.js" */

// In milliseconds: the next key is likely to come sooner.
const CHECK_AFTER = 30;
const ODDS_AFTER = 120;
// A verdict stays this long after an edit, so that its marks do not flicker.
const VERDICT_LINGERS = 400;

/** @type {Verdict} */
const NO_VERDICT = { faults: [], due: [], progress: "", warnings: [], chests: [], file: "" };

const view = one(document, "#card");
const board = new Board(view);
const why = new Why(view, show);
const odds = new Odds(view, replay, why);
const readout = new Readout(view);
const title = one(view, "#title", HTMLInputElement);
const settings = one(view, "#settings", HTMLDetailsElement);
const borders = buttons(view, ".borders button");
const checker = new Asker("check", ({ error }) => settle(NO_VERDICT, error));

let verdict = NO_VERDICT;
/** Whether the verdict is of the card as it is now. */
let current = false;
let failure = "";
let timer = 0;

function check() {
  [current, failure] = [false, ""];
  if (state.card.cells.some(isBlank)) odds.hide();
  else odds.expire();
  timer ||= setTimeout(withdraw, VERDICT_LINGERS);
  void checker.ask(state.card, (/** @type {Verdict} */ answer) => settle(answer), CHECK_AFTER);
}

/** Takes away a late verdict's marks and words. Its step stays, or the next tap could miss its button. */
function withdraw() {
  [verdict, timer] = [{ ...NO_VERDICT, file: verdict.file }, 0];
  show();
}

/** @param {Verdict} next @param {string} [error] why there is none */
function settle(next, error = "") {
  clearTimeout(timer);
  // A picture's cells cannot have slipped.
  [verdict, current, failure, timer] = [hasPicture() ? { ...next, slip: undefined } : next, next !== NO_VERDICT, error, 0];
  show();
}

function showCard() {
  const { card, cursor, filled } = state;
  for (const part of view.querySelectorAll("[data-only]")) part.toggleAttribute("hidden", !part.matches(`[data-only=${shapeOf(card).game}]`));
  board.show(card.cells);
  board.mark("cursor", [cursor]);
  board.mark("latest", filled === undefined ? [] : [filled]);
  board.mark("unsure", placesOf(card.cells, (cell) => cell.unsure));
  board.grid.setAttribute("aria-activedescendant", board.cells[Math.min(cursor, card.cells.length - 1)].id);
  merges(card.chests).forEach((merged, i) => press(borders[i], merged));
  fill(title, card.title);
  for (const input of inputs(settings)) fill(input, card.settings[input.name] ?? "");
  button(view, "#undo").disabled = !canUndoOrRedo("past");
  button(view, "#redo").disabled = !canUndoOrRedo("future");
}

function showVerdict() {
  const { faults, slip, due, chests } = verdict;
  board.mark("fault", faults.flatMap((fault) => fault.cells));
  board.mark("suspect", slip?.cells ?? []);
  board.mark("due", due);
  board.showChests(state.card.chests.map((width, i) => ({ width, base: chests[i]?.base ?? "", open: false, times: 1 })));
  for (const input of inputs(settings)) input.ariaInvalid = String(faults.some((fault) => fault.field === input.name));
  one(settings, ".problem").textContent = faults.find((fault) => fault.field)?.text ?? "";
  if (failure) readout.show(lines("fault", failure), { label: phrase("retry"), run: retry });
  else readout.show(...advise(verdict, current));
}

function show() {
  if (state.view !== "card") return odds.expire();
  showCard();
  showVerdict();
  const step = stepOf(verdict);
  const hasOdds = step === "bet" || step === "balls";
  readout.showStep(step);
  button(view, "#save").disabled = !hasOdds;
  one(view, "#guide").hidden = hasOdds;
  why.toggle.hidden = step !== "balls" || shapeOf(state.card) !== METEOR;
  if (why.toggle.hidden) press(why.toggle, false);
  if (!hasOdds) odds.hide();
  else if (current) odds.show({ card: state.card, balls: [], map: why.wanted, changes: why.wanted }, verdict.warnings, ODDS_AFTER);
  one(view, ".why .note").textContent = why.map?.note ?? "";
}

function retry() {
  check();
  show();
}

export function startEditor() {
  startKeypad(board);
  startFiles();
  startCardList();
  startPicture();
  addEventListener("keydown", (event) => {
    if (state.view === "card" && !isForField()) onKey(event, board.grid);
  });
  onClick(view, "#new", startCard);
  onClick(view, "#save", () => current && saveFile(verdict.file, state.card.title.slice(0, 60) || "card"));
  onClick(view, "#forget-kinds", () => edit({ card: withoutKinds(state.card) }));
  onClick(view, "#undo", () => undoOrRedo("past"));
  onClick(view, "#redo", () => undoOrRedo("future"));
  onClick(view, "#insert", () => insertCell(state.cursor));
  onClick(view, "#remove", () => removeCell(state.cursor));
  borders.forEach((border, i) => border.addEventListener("click", () => edit({ card: withBorderToggled(state.card, i) })));
  title.addEventListener("input", () => edit({ card: { ...state.card, title: title.value } }, title));
  for (const input of inputs(settings)) {
    input.addEventListener("input", () => {
      keepSetting(shapeOf(state.card), input.name, input.value);
      edit({ card: { ...state.card, settings: { ...state.card.settings, [input.name]: input.value } } }, input);
    });
  }
  whileShown("card", () => state.card.settings, () => (settings.open ||= Object.values(state.card.settings).some(Boolean)));
  whileShown("card", () => state.card, check);
  watch(show);
}
