// Drawing a board as some machine might show it. The looks are invented: none is taken from a game.

import { print } from "./typefaces.js";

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

/** @typedef {(context: Context, colour: string) => void} Block draws a block in a square of side 100 */

/** @type {Block[]} */
const TUNING_BLOCKS = [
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

/** @type {Block[]} */
const HELD_OUT_BLOCKS = [
  function gem(context, colour) {
    shape(context, colour, "M24 3H76L97 24V76L76 97H24L3 76V24Z");
    shape(context, "#fff5", "M24 3H76L66 20H34L20 34V66L3 76V24Z");
    shape(context, "#0004", "M76 97H24L34 80H66L80 66V34L97 24V76Z");
  },
  function button(context, colour) {
    tile(context, colour, 3, 40);
    shade(context, context.createRadialGradient(50, 50, 20, 50, 50, 52), ["#fff2", "#fff0", "#0005"]);
  },
  function framed(context, colour) {
    tile(context, "#e8e8f0", 2, 12);
    tile(context, colour, 7, 8);
  },
  function striped(context, colour) {
    tile(context, colour, 4, 8);
    shape(context, "#fff3", "M4 40L40 4H62L4 62ZM30 96L96 30V48L48 96Z");
  },
];

// The held-out looks are never used for tuning. Keep it so, or the figures mean nothing.
// An ink is a fill and an outline, and a sign is the shift of a kind's sign from the bottom right.
const LOOKS = {
  tuning: {
    blocks: TUNING_BLOCKS,
    typefaces: ["DejaVu Sans", "DejaVu Serif", "Liberation Sans", "Liberation Serif", "Liberation Sans Narrow", "angular"],
    inks: [["#fff", "#111"], ["#fff", "#111"], ["#fff", "#0000"], ["#16161c", "#fff"], ["#fff3b0", "#402000"]],
    flames: ["#fff", "#ff8a1e", "#8fe6ff"],
    signs: [[0, 0], [-54, 0]],
  },
  heldOut: {
    blocks: HELD_OUT_BLOCKS,
    typefaces: ["Noto Sans CJK JP", "Noto Serif CJK JP", "segments", "script"],
    inks: [["#f4f8ff", "#102060"], ["#ffe860", "#000"], ["#fffaf0", "#0005"], ["#201008", "#fff0d0"]],
    flames: ["#fff8c0", "#ff5020", "#c0a0ff"],
    signs: [[0, -56], [-54, -56], [0, 3]],
  },
};

/** @type {Block} */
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
 * Returns how one machine draws its cards.
 * @param {{heldOut: boolean, palette: string[]}} trial whose palette is red, pink, yellow, green, blue and armed
 * @param {Random} random
 */
export function chooseStyle({ heldOut, palette }, random) {
  const { blocks, typefaces, inks, flames, signs } = heldOut ? LOOKS.heldOut : LOOKS.tuning;
  return {
    palette,
    block: random.pick(blocks),
    ink: random.pick(inks),
    flame: random.pick(flames),
    signShift: random.pick(signs),
    typeface: random.pick(typefaces),
    size: random.between(42, 62),
    lineWidth: random.between(4, 9),
    ground: random.pick(["#05050a", "#101a40", "#2b1646", "#3c4250", "#d8dce6"]),
    chest: { colour: random.pick(["#a86a20", "#e0b030", "#707888"]), gap: random.between(4, 30), height: random.between(60, 100) },
  };
}

/**
 * Draws a card amid a backdrop.
 * @param {{cells: Cell[], chests: number[], revealed: boolean}} card whose cells run in rows from the top left, and show kinds if it is revealed
 * @param {ReturnType<typeof chooseStyle>} style
 * @param {Random} random
 */
export function drawScreen({ cells, chests, revealed }, style, random) {
  const { palette, block, flame, signShift, ground, chest } = style;
  const [width, height] = [BOARD.width + 2 * BOARD.left, BOARD.height + 2 * BOARD.top];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  for (let i = 0; i < 40; i++) {
    context.fillStyle = `hsl(${random.between(0, 360)} 70% ${random.between(10, 60)}%)`;
    context.fillRect(random.between(-100, width), random.between(-100, height), 220, 160);
  }
  context.fillStyle = ground;
  context.fillRect(BOARD.left - 6, BOARD.top - 6, BOARD.width + 12, BOARD.height + 12);

  const goTo = (column, row) => context.setTransform(CELL / 100, 0, 0, CELL / 100, BOARD.left + column * CELL, BOARD.top + row * CELL);
  goTo(0, 9);
  for (const columns of chests) {
    shape(context, chest.colour, `M6 ${chest.gap}h${100 * columns - 12}v${chest.height}H6Z`);
    shape(context, "#0008", `M6 ${chest.gap + 20}h${100 * columns - 12}v6h${16 - 50 * columns}v20h-20v-20H6Z`);
    context.translate(100 * columns, 0);
  }

  cells.forEach(({ colour, number, kind }, i) => {
    goTo(i % 7, Math.floor(i / 7));
    (colour === ARMED ? armedPiece : block)(context, palette[colour - 1]);
    if (!number) return;
    context.save();
    context.translate(...signShift);
    if (revealed) sign(context, kind, flame);
    context.restore();
    print(context, number, style);
  });
  return context.getImageData(0, 0, width, height);
}
