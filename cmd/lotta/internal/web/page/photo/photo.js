// Entering a card from a picture, which lies under the grid. Only one colour for each cell goes to package api.

import { Asker } from "../core/api.js";
import { button, one, onClick, phrase, press } from "../core/dom.js";
import { blankLike, isBlank, isOpen, nextOpen, shapeOf } from "../core/draft.js";
import { state, whileShown } from "../core/state.js";
import { toast } from "../core/toast.js";
import { edit, openCard } from "../core/undo.js";
import { startNumbering, startTyping } from "../editor/keypad.js";
import { sampleCells } from "./cell-colours.js";
import { drawBoard, placeCorners } from "./corners.js";
import { decode, discardPicture, loadPicture, storePicture } from "./picture-store.js";

/** @import { Picture } from "./picture-store.js" */
/** @import { Corners } from "./straighten.js" */
/** @typedef {{cells: {colour: number, unsure?: boolean}[]}} Proposal */

/** @type {Corners} */
const FIRST_CORNERS = [{ x: 0.15, y: 0.15 }, { x: 0.85, y: 0.15 }, { x: 0.85, y: 0.85 }, { x: 0.15, y: 0.85 }];
/** The id of a picture whose corners are being placed, and which has no card yet. It sorts after every card's. */
const UNPLACED = "~unplaced";

const view = one(document, "#card");
const toggle = button(view, "#show-picture");
const reader = new Asker("photo", ({ error }) => toast(error));

/** The latest picture, and the id of its card. @type {{id: string, picture: Picture} | undefined} */
let held;

const columns = () => shapeOf(state.card).columns;

export const hasPicture = () => held?.id === state.id;

/** @param {boolean} visible */
function show(visible) {
  toggle.hidden = button(view, "#adjust").hidden = !hasPicture();
  press(toggle, visible);
  view.classList.toggle("pictured", visible);
}

/** Lays picture under the card. @param {Picture} picture */
function lay(picture) {
  held = { id: state.id, picture };
  drawBoard(one(view, ".underlay", HTMLCanvasElement), picture);
  show(true);
}

/** Proposes colours for the cells that the user does not change in the meantime. @param {Picture} picture */
function read({ pixels, corners }) {
  const { id, card: asked } = state;
  void reader.ask({ samples: sampleCells(pixels, corners, columns()) }, (/** @type {Proposal} */ proposal) => {
    if (state.id !== id) return;
    const cells = state.card.cells.map((cell, i) => {
      const { colour, unsure } = proposal.cells[i];
      return cell.colour === asked.cells[i].colour ? { colour, number: cell.number, kind: cell.kind, unsure } : cell;
    });
    const card = { ...state.card, cells };
    edit({ card, cursor: nextOpen(card), filled: undefined });
  });
}

/** @param {Picture} picture with its corners placed */
function adopt(picture) {
  lay(picture);
  void storePicture(state.id, picture);
  read(picture);
}

/** Starts a card from a picture, once its corners are placed. @param {Picture} unplaced */
async function startCard(unplaced) {
  const picture = await placeCorners(unplaced, columns());
  if (picture) {
    openCard(blankLike(state.card), { view: "card" });
    adopt(picture);
    scrollTo(0, 0);
  }
  void discardPicture(UNPLACED); // only now, so that a reload finds it under one id or the other
}

/** @param {Blob} file */
export async function takePicture(file) {
  const pixels = await decode(file).catch(() => toast(phrase("no-picture")));
  if (!pixels) return;
  void storePicture(UNPLACED, { pixels, corners: FIRST_CORNERS });
  await startCard({ pixels, corners: FIRST_CORNERS });
}

async function adjust() {
  const picture = held && (await placeCorners(held.picture, columns()));
  if (picture) adopt(picture);
}

/** Shows the card's stored picture, if it has one. */
async function restore() {
  const { id } = state;
  show(hasPicture());
  const picture = hasPicture() ? undefined : await loadPicture(id);
  if (!picture || state.id !== id || hasPicture()) return;
  lay(picture);
  if (state.card.cells.every(isBlank)) read(picture);
  else goOn();
}

/** Has the keys correct a picture's colours until those are settled, and then turns to the numbers. */
function goOn() {
  if (!hasPicture()) return;
  if (state.card.cells.some(isOpen)) startTyping();
  else startNumbering();
}

export function startPicture() {
  onClick(view, "#show-picture", () => show(!view.classList.contains("pictured")));
  onClick(view, "#adjust", adjust);
  whileShown("card", () => state.id, restore);
  whileShown("card", () => [state.id, state.card.cells.some(isOpen)], goOn);
  void loadPicture(UNPLACED).then((picture) => picture && startCard(picture));
}
