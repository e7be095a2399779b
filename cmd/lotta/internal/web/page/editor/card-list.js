// The list of the user's cards in the game that is shown.

import { Asker } from "../core/api.js";
import { isUsersOwn, loadCard, storedCards } from "../core/cards.js";
import { button, make, one, onClick, phrase, press } from "../core/dom.js";
import { blankDraft, isBeforeBet, isOpen, shapeOf } from "../core/draft.js";
import { state } from "../core/state.js";
import { takeOut, watchOtherTabs } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { openCard } from "../core/undo.js";
import { discardPicture, restorePicture, storedPictures } from "../photo/picture-store.js";
import { missing } from "./keypad.js";

/** @import { Entry } from "../core/cards.js" */
/** @import { Draft } from "../core/draft.js" */

const dialog = one(document, "#library", HTMLDialogElement);
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
const asker = new Asker("odds", () => {}); // a card that cannot be played has no rate

/** The cards to delete when the list closes. Until then a second tap takes that back. @type {Set<string>} */
const toDelete = new Set();

/** Draws card in the thumbnail that root has. @type {(root: ParentNode, card: Draft) => void} */
export function drawThumbnail(root, card) {
  const thumbnail = one(root, ".thumbnail");
  thumbnail.style.setProperty("--columns", String(shapeOf(card).columns));
  thumbnail.replaceChildren();
  for (const cell of card.cells) thumbnail.appendChild(make("i")).dataset.colour = String(cell.colour);
}

/** @param {Draft} card */
const isUnfinished = (card) => card.cells.some(isOpen) || missing(card).length > 0 || card.proposed || card.unsureChests;

/** @param {Entry & {changed: number}} entry */
function rowFor({ id, card, balls, changed }) {
  const row = one(document.importNode(one(dialog, "template", HTMLTemplateElement).content, true), "li");
  drawThumbnail(row, card);
  if (card.title) one(row, "b").textContent = card.title;
  one(row, "time").textContent = dates.format(changed);
  one(row, ".unfinished").hidden = !isUnfinished(card);
  one(row, ".in-play").hidden = balls.length === 0;
  if (isBeforeBet(card) && !isUnfinished(card)) one(row, "small").append(make("em", "", phrase("before-bet")));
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

/** Gives row the first figure of its card's report. @type {(row: Element, card: Draft) => Promise<void>} */
const showRate = (row, card) =>
  asker.ask({ card, glance: true }, (/** @type {{stage: string, report: string}} */ { stage, report }) => {
    const figure = new DOMParser().parseFromString(report, "text/html").querySelector(".lead dd");
    one(row, ".rate span").textContent = figure?.firstChild?.textContent ?? "";
    one(row, stage === "exact" ? ".exact" : ".sampled").hidden = false;
  });

async function show() {
  const entries = storedCards(shapeOf(state.card)).filter(isUsersOwn);
  const rows = entries.map(rowFor);
  one(dialog, "ul").replaceChildren(...rows);
  dialog.showModal();
  for (const [i, { card }] of entries.entries()) {
    // oxlint-disable-next-line no-await-in-loop -- a new question would cancel the last
    if (dialog.open && rows[i].isConnected && !isUnfinished(card)) await showRate(rows[i], card);
  }
}

async function deleteMarked() {
  const ids = [...toDelete];
  toDelete.clear();
  if (ids.length === 0) return;
  const { id: shown, card, balls } = state;
  if (ids.includes(shown)) openCard(blankDraft(shapeOf(card)));
  const putBack = takeOut(ids.map((id) => `card.${id}`));
  const pictures = (await storedPictures()).filter(([id]) => ids.includes(id));
  for (const id of ids) void discardPicture(id);
  toast(phrase("deleted"), () => {
    putBack();
    for (const [id, picture] of pictures) void restorePicture(id, picture);
    if (ids.includes(shown)) openCard(card, { balls });
  });
}

/** Leaves the card that is shown if another tab has deleted it, as a reload would bring it back. */
function leaveDeleted() {
  const { id, card, balls } = state;
  if (loadCard(id) || !isUsersOwn(state)) return;
  openCard(blankDraft(shapeOf(card)));
  toast(phrase("deleted-elsewhere"), () => openCard(card, { balls }));
}

export function startCardList() {
  onClick(document, "#cards", show);
  dialog.addEventListener("close", deleteMarked);
  watchOtherTabs("card.", leaveDeleted);
}
