// The dialog that shows where the board's corners are in a picture, and in which the user drags them or turns the picture.

import { button, buttons, one } from "../core/dom.js";
import { ROWS } from "../core/draft.js";
import { findCorners } from "./find-board.js";
import { isConvex, rectangle, straighten, turned, within } from "./straighten.js";

/** @import { Picture } from "./picture-store.js" */
/** @import { Corners, Point } from "./straighten.js" */

/** How far an arrow key moves a handle. @type {Record<string, Point>} */
const NUDGES = { ArrowLeft: { x: -0.005, y: 0 }, ArrowRight: { x: 0.005, y: 0 }, ArrowUp: { x: 0, y: -0.005 }, ArrowDown: { x: 0, y: 0.005 } };

const dialog = one(document, "#corners", HTMLDialogElement);
const stage = one(dialog, ".stage");
const photo = one(dialog, ".photo canvas", HTMLCanvasElement);
const handles = buttons(dialog, ".handle");

/** @type {Picture} */
let picture;
let columns = 0;
/** The handle being dragged, and where the pointer last was. @type {{handle: number, last: Point} | undefined} */
let drag;

/** Fills canvas with the board in a picture, and some rows below it. @param {HTMLCanvasElement} canvas @param {Picture} from */
export function drawBoard(canvas, { pixels, corners }, below = 0) {
  const part = isConvex(corners) ? within(corners, rectangle(0, 0, 1, 1 + below / ROWS)) : corners;
  canvas.getContext("2d")?.putImageData(straighten(pixels, part, canvas.width, canvas.height), 0, 0);
}

function showPhoto() {
  const { pixels } = picture;
  Object.assign(photo, { width: pixels.width, height: pixels.height }).getContext("2d")?.putImageData(pixels, 0, 0);
  stage.style.setProperty("--ratio", String(pixels.width / pixels.height));
  show();
}

function show() {
  const { corners } = picture;
  corners.forEach(({ x, y }, i) => Object.assign(handles[i].style, { left: `${100 * x}%`, top: `${100 * y}%` }));
  one(dialog, "polygon", SVGPolygonElement).setAttribute("points", corners.map(({ x, y }) => `${x},${y}`).join(" "));
  drawBoard(one(dialog, ".preview canvas", HTMLCanvasElement), picture);
  button(dialog, "[value=read]").disabled = !isConvex(corners);
}

/** @param {number} share */
const inside = (share) => Math.min(Math.max(share, 0), 1);

/** @type {(handle: number, by: Point) => void} */
function move(handle, by) {
  const { x, y } = picture.corners[handle];
  picture.corners[handle] = { x: inside(x + by.x), y: inside(y + by.y) };
  show();
}

/** @param {PointerEvent} event @returns {Point} */
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = photo.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

// A drag from anywhere moves the nearest handle, so the finger need not hide the corner.
stage.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return;
  const last = pointOf(event);
  const distances = picture.corners.map(({ x, y }) => Math.hypot((x - last.x) * photo.width, (y - last.y) * photo.height));
  drag = { handle: distances.indexOf(Math.min(...distances)), last };
  stage.setPointerCapture(event.pointerId);
});
stage.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  const now = pointOf(event);
  move(drag.handle, { x: now.x - drag.last.x, y: now.y - drag.last.y });
  drag.last = now;
});
// Chrome would take a quick drag for a fling, and the next tap for stopping it.
stage.addEventListener("touchmove", (event) => event.preventDefault());
stage.addEventListener("lostpointercapture", () => (drag = undefined));
handles.forEach((handle, i) => handle.addEventListener("keydown", ({ key }) => key in NUDGES && move(i, NUDGES[key])));
button(dialog, "[value=read]").addEventListener("click", () => dialog.close("read"));
button(dialog, "#turn").addEventListener("click", () => {
  picture.pixels = turned(picture.pixels);
  picture.corners = findCorners(picture.pixels, columns);
  showPhoto();
});

/**
 * Resolves to start with the corners that the user has placed, or to undefined if they give up.
 * @param {Picture} start
 * @param {number} across the board's columns
 * @returns {Promise<Picture | undefined>}
 */
export function placeCorners(start, across) {
  const placed = (picture = { ...start, corners: /** @type {Corners} */ ([...start.corners]) });
  columns = across;
  dialog.style.setProperty("--columns", String(columns));
  showPhoto();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "read" && picture === placed ? placed : undefined), { once: true });
  });
}
