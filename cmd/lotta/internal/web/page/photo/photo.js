// Entering a card from a picture, which lies under the grid. Only one colour for each cell goes to package api.

import { Asker } from "../core/api.js";
import { button, one, onClick, phrase, press } from "../core/dom.js";
import { blankLike, isBlank, isOpen, nextOpen, shapeOf } from "../core/draft.js";
import { state, watch, whileShown } from "../core/state.js";
import { toast } from "../core/toast.js";
import { edit, openCard } from "../core/undo.js";
import { startNumbering, startTyping } from "../editor/keypad.js";
import { sampleCells } from "./cell-colours.js";
import { drawBoard, placeCorners } from "./corners.js";
import { cutOutBoard, findCorners } from "./find-board.js";
import { forget, hasEachOnce, learn, loadLessons, storedLessons } from "./lessons.js";
import { decode, discardPicture, loadPicture, storePicture } from "./picture-store.js";
import { keepCorrections, readPrint } from "./print.js";

/** @import { Picture } from "./picture-store.js" */
/** @typedef {{cells: {colour: number, unsure?: boolean}[]}} Colours */

/** The rows below the board that the underlay has, for the chests. photo.css has it too. */
const CHEST_ROWS = 1.5;
/** The id of a picture whose corners are being placed, and which has no card yet. It sorts after every card's. */
const UNPLACED = "~unplaced";

const view = one(document, "#card");
const toggle = button(view, "#show-picture");
const reader = new Asker("photo", ({ error }) => toast(error));

/** The latest picture, the id of its card, and its board once that is cut out. @type {{id: string, picture: Picture, board?: ImageData} | undefined} */
let held;

const shape = () => shapeOf(state.card);
const isUnchecked = () => state.card.proposed || state.card.cells.some(isOpen);

/** @param {NonNullable<typeof held>} from */
const boardOf = (from) => (from.board ??= cutOutBoard(from.picture.pixels, from.picture.corners, shape().columns));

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
  drawBoard(one(view, ".underlay", HTMLCanvasElement), picture, CHEST_ROWS);
  show(true);
}

/** Proposes what the picture shows, for the user to confirm. */
async function read() {
  const lessons = await loadLessons(shape());
  const mine = held;
  if (!mine || !hasPicture()) return;
  const { picture } = mine;
  const print = lessons.length > 0 ? readPrint(boardOf(mine), lessons) : [];
  await reader.ask({ samples: sampleCells(picture.pixels, picture.corners, shape().columns) }, (/** @type {Colours} */ colours) => {
    if (held !== mine || !hasPicture()) return;
    const proposal = colours.cells.map(({ colour, unsure }, at) => ({ number: 0, kind: 0, ...print.at(at), colour, unsure: unsure || print.at(at)?.unsure }));
    const [cells, proposed] = keepCorrections(state.card.cells, picture.proposed ?? [], proposal);
    void storePicture(state.id, Object.assign(picture, { proposed }));
    const card = { ...state.card, cells, proposed: true };
    edit({ card, cursor: nextOpen(card), filled: undefined });
    if (lessons.length > 0 && print.length === 0) toast(phrase("numbers-unread"));
  });
}

function showLessons() {
  const { length } = storedLessons(shape());
  one(view, "#learnt").hidden = length === 0;
  one(view, "#learnt span").textContent = phrase("lessons").replace("#", String(length));
  document.body.classList.toggle("learnt", length > 0);
}

/** Learns from the card, if the user has checked all of it against its picture. */
function teach() {
  const { cells } = state.card;
  if (!held || !hasPicture() || isUnchecked() || !hasEachOnce(cells.map(({ number }) => number))) return;
  if (storedLessons(shape()).length === 0) toast(phrase("learnt"));
  learn(shape(), state.id, boardOf(held), cells);
  showLessons();
}

function forgetLessons() {
  const putBack = forget(shape());
  showLessons();
  toast(phrase("forgotten"), () => {
    putBack();
    showLessons();
  });
}

/** A card that the user has checked is not read again. @param {Picture} picture with its corners placed */
function adopt(picture) {
  lay(picture);
  void storePicture(state.id, picture);
  if (isUnchecked()) void read();
  else teach();
}

/** Starts a card from a picture, once its corners are placed. @param {Picture} unplaced */
async function startCard(unplaced) {
  const picture = await placeCorners(unplaced, shape().columns);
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
  const picture = { pixels, corners: findCorners(pixels, shape().columns) };
  void storePicture(UNPLACED, picture);
  await startCard(picture);
}

async function adjust() {
  const picture = held && (await placeCorners(held.picture, shape().columns));
  if (picture) adopt(picture);
}

/** Shows the card's stored picture, if it has one. */
async function restore() {
  const { id } = state;
  show(hasPicture());
  const picture = hasPicture() ? undefined : await loadPicture(id);
  if (!picture || state.id !== id || hasPicture()) return;
  lay(picture);
  if (state.card.cells.every(isBlank)) await read();
  else goOn();
}

/** Has the keys correct a picture's reading until that is confirmed, and then turns to any numbers that are missing. */
function goOn() {
  if (!hasPicture()) return;
  if (isUnchecked()) startTyping();
  else startNumbering();
}

export function startPicture() {
  onClick(view, "#show-picture", () => show(!view.classList.contains("pictured")));
  onClick(view, "#adjust", adjust);
  whileShown("card", () => state.id, restore);
  whileShown("card", () => [state.id, isUnchecked()], goOn);
  onClick(view, "#forget", forgetLessons);
  whileShown("card", () => state.id, showLessons);
  // Only a change teaches, so that looking at an old card does not bring back what was forgotten.
  let last = { ...state };
  watch(() => {
    if (state.id === last.id && state.card.cells !== last.card.cells) teach();
    last = { ...state };
  });
  void loadPicture(UNPLACED).then((picture) => picture && startCard(picture));
}
