// A card as the editor holds it. Colours and kinds are numbered as in package meteor.

import { readStored, writeStored } from "./storage.js";

/**
 * @typedef {{colour: number, number: number, kind: number, unsure?: boolean}} Cell
 * a number's kind is 0 until it is given, and unsure marks a doubtful reading of a picture
 */
/**
 * @typedef {object} Draft
 * @property {string} title
 * @property {Cell[]} cells in rows from the top left; their number tells the shape
 * @property {number[]} chests
 * @property {Record<string, string>} settings the pay and rules, where they are not standard
 * @property {boolean} [incomplete] a part of its address or file was lost
 * @property {boolean} [unsureChests] the user has yet to confirm the chests
 * @property {boolean} [proposed] the user has yet to confirm what was read from a picture
 * @property {boolean} [tried] it is a real card with a change that the user is trying
 */
/** @typedef {{colour: number} | {number: number} | {kind: number}} Brush a change to one part of a cell */

/**
 * @typedef {object} Shape the board of a game that the editor serves
 * @property {string} game
 * @property {string} view the editor's name in an address
 * @property {number} columns
 * @property {boolean} kinds whether its numbers have them
 */

export const ROWS = 9;

/** @type {Shape[]} */
export const SHAPES = [
  { game: "meteor", view: "card", columns: 7, kinds: true },
  { game: "chain", view: "chain", columns: 6, kinds: false },
];
export const [METEOR] = SHAPES;

/** @type {(draft: Pick<Draft, "cells">) => Shape} */
export const shapeOf = ({ cells }) => SHAPES.find(({ columns }) => columns * ROWS === cells.length) ?? METEOR;

/** The letter of each colour. The last is for a cell that has not been entered yet. */
export const LETTERS = ".RPYGBX_";
export const EMPTY = 0;
export const [ARMED, BLANK] = [6, 7];
export const [BOMB, RIGHT, LEFT] = [1, 2, 3];

/** @type {(colour: number) => Cell} */
export const plain = (colour) => ({ colour, number: 0, kind: 0 });

/** @type {(shape: Shape) => Draft} */
export const blankDraft = ({ columns }) => ({ title: "", cells: Array(columns * ROWS).fill(plain(BLANK)), chests: Array(columns).fill(1), settings: {} });

/** Returns the pay and rules that the user has typed for a game. Those of a link or a file are not among them. @param {Shape} shape */
export function ownSettings({ game }) {
  const stored = Object.entries(readStored("localStorage", `settings.${game}`) ?? {});
  return Object.fromEntries(stored.filter(([, value]) => typeof value === "string" && value));
}

/** @type {(shape: Shape, name: string, value: string) => unknown} */
export const keepSetting = (shape, name, value) => writeStored("localStorage", `settings.${shape.game}`, { ...ownSettings(shape), [name]: value });

/** Returns the card to enter after draft: a blank one of the same game. @type {(draft: Draft) => Draft} */
export function blankLike(draft) {
  const shape = shapeOf(draft);
  return { ...blankDraft(shape), settings: ownSettings(shape), unsureChests: shape === METEOR };
}

/** @type {(cell: Cell) => boolean} */
export const isBlank = (cell) => cell.colour === BLANK;

/** Reports whether a cell has yet to be entered or checked. @type {(cell: Cell) => boolean} */
export const isOpen = (cell) => isBlank(cell) || cell.unsure === true;

/**
 * Returns the first open cell from a place on, going round to the top, or the place past the end if there is none.
 * @type {(draft: Draft, from?: number) => number}
 */
export function nextOpen({ cells }, from = 0) {
  const open = placesOf(cells, isOpen);
  return open.find((at) => at >= from) ?? open[0] ?? cells.length;
}

/** @type {(cells: Cell[], test: (cell: Cell) => unknown) => number[]} */
export const placesOf = (cells, test) => cells.flatMap((cell, at) => (test(cell) ? [at] : []));

/** @type {(draft: Draft, at: number, cell: Cell) => Draft} */
export const withCell = (draft, at, cell) => ({
  ...draft,
  cells: draft.cells.map((old, i) => (i === at ? { ...cell, kind: shapeOf(draft).kinds ? cell.kind : 0 } : old)),
});

/** Reports whether the kind of some number is unknown, as it is while bets are taken. @type {(draft: Pick<Draft, "cells">) => boolean} */
export const isBeforeBet = (draft) => shapeOf(draft).kinds && draft.cells.some(({ number, kind }) => number && !kind);

/** @type {(draft: Draft) => Draft} */
export const withoutKinds = (draft) => ({ ...draft, cells: draft.cells.map((cell) => ({ ...cell, kind: 0 })) });

/**
 * A colour, a number and a kind may come in any order, and none takes away another.
 * @type {(cell: Cell, brush: Brush) => Cell}
 */
export function painted({ colour, number, kind }, brush) {
  if ("number" in brush) return { colour, ...brush, kind: brush.number && kind };
  if ("kind" in brush) return { colour, number, ...brush };
  if (brush.colour === EMPTY || brush.colour === BLANK) return plain(brush.colour);
  return { ...brush, number, kind };
}

/**
 * Puts a blank cell at a place. The cells from there to the next blank one move on; if there is none, the last is lost.
 * @type {(draft: Draft, at: number) => Draft}
 */
export function withCellInserted(draft, at) {
  const cells = [...draft.cells];
  cells.splice(Math.min(nextBlank(cells, at), cells.length - 1), 1);
  cells.splice(at, 0, plain(BLANK));
  return { ...draft, cells };
}

/**
 * Takes out the cell at a place. The cells from there to the next blank one move back.
 * @type {(draft: Draft, at: number) => Draft}
 */
export function withCellRemoved(draft, at) {
  const cells = [...draft.cells];
  cells.splice(nextBlank(cells, at + 1), 0, plain(BLANK));
  cells.splice(at, 1);
  return { ...draft, cells };
}

/** @type {(cells: Cell[], from: number) => number} */
const nextBlank = (cells, from) => placesOf(cells, isBlank).find((at) => at >= from) ?? cells.length;

/**
 * Returns, for each border between columns, whether one chest spans it.
 * @param {number[]} chests
 */
export const merges = (chests) => chests.flatMap((width) => [...Array(width - 1).fill(true), false]).slice(0, -1);

/** @type {(draft: Draft, border: number) => Draft} */
export function withBorderToggled(draft, border) {
  const chests = [1];
  merges(draft.chests).forEach((merged, i) => {
    if (merged === (i === border)) chests.push(1);
    else chests[chests.length - 1]++;
  });
  return { ...draft, chests };
}
