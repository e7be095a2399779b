// The view in which a card is entered, with its odds beside it.

import { Board } from "./board.js";
import { button, buttons, fill, inputs, make, one, press } from "./dom.js";
import { CELLS, blankDraft, merges, withBorderToggled } from "./draft.js";
import { justFilled, moveTo } from "./entry.js";
import { isForField, saveCard, startFiles } from "./files.js";
import { onKey, undo } from "./keyboard.js";
import { startKeypad } from "./keypad.js";
import { Odds } from "./odds.js";
import { replay } from "./play.js";
import { Asker } from "./server.js";
import { state, watch, whileShown } from "./state.js";
import { canTravel, cursor, edit } from "./undo.js";

/** @import { Chest } from "./board.js" */
/** @typedef {{faults: {text: string, cells: number[]}[], missing: number[], chests: Chest[], summary: string, file: string}} Verdict */

// In milliseconds: the next key is likely to come sooner.
const CHECK_AFTER = 30;
const ODDS_AFTER = 120;

const view = one(document, "#card");
const board = new Board(view);
const odds = new Odds(view, replay);
const title = one(view, "#title", HTMLInputElement);
const settings = one(view, "#settings", HTMLDetailsElement);
const borders = buttons(view, ".borders button");
const notice = one(view, "#notice");
const checker = new Asker("check", ({ error }) => {
  notice.textContent = error;
  odds.hide();
});
let file = "";

function showCursor() {
  const filled = justFilled();
  board.mark("cursor", [cursor.at]);
  board.mark("latest", filled === undefined ? [] : [filled]);
  board.grid.setAttribute("aria-activedescendant", board.cells[Math.min(cursor.at, CELLS - 1)].id);
  button(view, "#undo").disabled = !canTravel("past");
  button(view, "#redo").disabled = !canTravel("future");
}

function showCard() {
  const { card } = state;
  board.show(card.cells);
  merges(card.chests).forEach((merged, i) => press(borders[i], merged));
  fill(title, card.title);
  for (const input of inputs(settings)) fill(input, card.settings[input.name] ?? "");
  settings.open ||= Object.values(card.settings).some(Boolean);
  notice.textContent = file = "";
  odds.expire();
  void checker.ask(card, showVerdict, CHECK_AFTER);
}

/** @param {Verdict} verdict */
function showVerdict(verdict) {
  board.mark("fault", verdict.faults.flatMap((fault) => fault.cells));
  board.showChests(verdict.chests);
  one(view, "#faults").replaceChildren(...verdict.faults.map((fault) => make("li", "problem", fault.text)));
  one(view, "#summary").textContent = verdict.summary;
  for (const key of buttons(view, "[data-number]")) key.classList.toggle("missing", verdict.missing.includes(Number(key.dataset.number)));
  file = verdict.file;
  button(view, "#save").disabled = !file;
  one(view, "#guide").hidden = Boolean(file);
  if (file && state.view === "card") odds.show({ card: state.card, balls: [] }, ODDS_AFTER);
  else odds.hide();
}

export function startEditor() {
  startKeypad(view, board);
  startFiles(view);
  addEventListener("keydown", (event) => {
    if (state.view === "card" && !isForField(event)) onKey(event, board.grid);
  });
  button(view, "#new").addEventListener("click", () => {
    edit(blankDraft());
    moveTo(0);
    board.grid.focus({ preventScroll: true });
  });
  button(view, "#save").addEventListener("click", () => file && saveCard(file));
  button(view, "#undo").addEventListener("click", () => undo("past"));
  button(view, "#redo").addEventListener("click", () => undo("future"));
  borders.forEach((border, i) => border.addEventListener("click", () => edit(withBorderToggled(state.card, i))));
  title.addEventListener("input", () => edit({ ...state.card, title: title.value }, title));
  for (const input of inputs(settings)) {
    input.addEventListener("input", () => edit({ ...state.card, settings: { ...state.card.settings, [input.name]: input.value } }, input));
  }
  watch(() => (state.view === "card" ? showCursor() : odds.expire()));
  whileShown("card", () => state.card, showCard);
}
