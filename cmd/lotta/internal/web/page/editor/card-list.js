// The list of the user's cards in the game that is shown.

import { discard, isUsersOwn, storedCards } from "../core/cards.js";
import { button, make, one, onClick, press } from "../core/dom.js";
import { blankDraft, isOpen, shapeOf } from "../core/draft.js";
import { state } from "../core/state.js";
import { openCard } from "../core/undo.js";
import { discardPicture } from "../photo/picture-store.js";
import { missing } from "./keypad.js";

/** @import { Entry } from "../core/cards.js" */

const dialog = one(document, "#library", HTMLDialogElement);
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** The cards to delete when the list closes. Until then a second tap takes that back. @type {Set<string>} */
const toDelete = new Set();

/** @param {Entry & {changed: number}} entry */
function rowFor({ id, card, balls, changed }) {
  const row = one(document.importNode(one(dialog, "template", HTMLTemplateElement).content, true), "li");
  for (const cell of card.cells) one(row, ".thumbnail").appendChild(make("i")).dataset.colour = String(cell.colour);
  if (card.title) one(row, "b").textContent = card.title;
  one(row, "time").textContent = dates.format(changed);
  one(row, ".unfinished").hidden = !card.cells.some(isOpen) && missing(card).length === 0;
  one(row, ".in-play").hidden = balls.length === 0;
  row.ariaCurrent = String(id === state.id);
  onClick(row, ".choose", () => {
    toDelete.delete(id);
    openCard(card, { balls });
    dialog.close();
  });
  onClick(row, ".delete", () => {
    if (!toDelete.delete(id)) toDelete.add(id);
    press(button(row, ".delete"), toDelete.has(id));
  });
  return row;
}

function deleteMarked() {
  if (toDelete.has(state.id)) openCard(blankDraft(shapeOf(state.card)));
  for (const id of toDelete) {
    discard(id);
    void discardPicture(id);
  }
  toDelete.clear();
}

export function startCardList() {
  onClick(document, "#cards", () => {
    const shape = shapeOf(state.card);
    dialog.style.setProperty("--columns", String(shape.columns));
    one(dialog, "ul").replaceChildren(...storedCards(shape).filter(isUsersOwn).map(rowFor));
    dialog.showModal();
  });
  dialog.addEventListener("close", deleteMarked);
}
