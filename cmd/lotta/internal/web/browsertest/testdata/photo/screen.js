// Drawing a board as some machine might show it. The looks are invented: none is taken from a game.

/** @import { Cell } from "../../../page/core/draft.js" */
/** @import { Random } from "./trial.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Context */

const CELL = 56;
const ARMED = 6;

/** Where the board is on the screen, in pixels. */
export const BOARD = { left: 2 * CELL, top: 2 * CELL, width: 7 * CELL, height: 9 * CELL, cell: CELL };

/** @type {(context: Context, colour: string, inset: number, radius: number) => void} */
function tile(context, colour, inset, radius) {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
  context.fill();
}

/** @type {(context: Context, colour: string, outline: string) => void} */
function shape(context, colour, outline) {
  context.fillStyle = colour;
  context.fill(new Path2D(outline));
}

/** @type {(context: Context, gradient: CanvasGradient, stops: string[]) => void} */
function shade(context, gradient, stops) {
  stops.forEach((stop, i) => gradient.addColorStop(i / (stops.length - 1), stop));
  context.fillStyle = gradient;
  context.fill();
}

/**
 * Each draws a block in a square of side 100.
 * @type {((context: Context, colour: string) => void)[]}
 */
const BLOCKS = [
  function flat(context, colour) {
    tile(context, colour, 1, 4);
  },
  function gapped(context, colour) {
    tile(context, colour, 9, 16);
  },
  function bevelled(context, colour) {
    tile(context, colour, 2, 0);
    shape(context, "#fff7", "M2 2H98L84 16H16V84L2 98Z");
    shape(context, "#0006", "M98 98H2L16 84H84V16L98 2Z");
  },
  function glossy(context, colour) {
    tile(context, colour, 3, 14);
    shade(context, context.createLinearGradient(0, 0, 0, 100), ["#fff5", "#fff0", "#0005"]);
    shape(context, "#fff6", "M12 9H88V28Q50 44 12 28Z");
  },
  function domed(context, colour) {
    tile(context, colour, 4, 24);
    shade(context, context.createRadialGradient(36, 32, 2, 50, 50, 62), ["#fffb", "#fff1", "#0001", "#0007"]);
  },
];

/** @type {(context: Context, colour: string) => void} */
function armedPiece(context, colour) {
  tile(context, colour, 4, 46);
  shade(context, context.createRadialGradient(34, 30, 2, 50, 50, 48), ["#fff8", "#fff1", "#0004"]);
}

/** @type {(context: Context, kind: number, flame: string) => void} */
function sign(context, kind, flame) {
  const tail = ["M78 76L88 58L95 64Z", "M56 54L86 70L70 86Z", "M98 54L70 70L86 86Z"][kind - 1];
  shape(context, flame, tail);
  shape(context, kind === 1 ? "#15151c" : flame, "M65 78a13 13 0 1 0 26 0a13 13 0 1 0 -26 0");
}

/**
 * Draws cells, which run in rows from the top left, amid a backdrop.
 * @param {Cell[]} cells
 * @param {string[]} palette red, pink, yellow, green, blue and armed
 * @param {Random} random
 */
export function drawScreen(cells, palette, random) {
  const [width, height] = [BOARD.width + 2 * BOARD.left, BOARD.height + 2 * BOARD.top];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  for (let i = 0; i < 40; i++) {
    context.fillStyle = `hsl(${random.between(0, 360)} 70% ${random.between(10, 60)}%)`;
    context.fillRect(random.between(-100, width), random.between(-100, height), 220, 160);
  }
  context.fillStyle = random.pick(["#05050a", "#101a40", "#2b1646", "#3c4250", "#d8dce6"]);
  context.fillRect(BOARD.left - 6, BOARD.top - 6, BOARD.width + 12, BOARD.height + 12);

  const block = random.pick(BLOCKS);
  const [ink, outline] = random.pick([["#fff", "#111"], ["#fff", "#111"], ["#fff", "#0000"], ["#16161c", "#fff"], ["#fff3b0", "#402000"]]);
  const flame = random.pick(["#fff", "#ff8a1e", "#8fe6ff"]);
  Object.assign(context, { font: `bold ${random.between(42, 62)}px sans-serif`, textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { strokeStyle: outline, lineWidth: random.between(4, 9), lineJoin: "round" });
  cells.forEach(({ colour, number, kind }, i) => {
    context.setTransform(CELL / 100, 0, 0, CELL / 100, BOARD.left + (i % 7) * CELL, BOARD.top + Math.floor(i / 7) * CELL);
    (colour === ARMED ? armedPiece : block)(context, palette[colour - 1]);
    if (!number) return;
    sign(context, kind, flame);
    context.fillStyle = ink;
    context.strokeText(String(number), 48, 47, 76);
    context.fillText(String(number), 48, 47, 76);
  });
  return context.getImageData(0, 0, width, height);
}
