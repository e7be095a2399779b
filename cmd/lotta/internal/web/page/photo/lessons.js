// What the user has taught the reader: the last few boards that they checked, small, with their numbers and kinds.

import { ROWS } from "../core/draft.js";
import { readStored, takeOut, writeStored } from "../core/storage.js";
import { decode } from "./picture-store.js";
import { SIDE } from "./tiles.js";

/** @import { Cell, Shape } from "../core/draft.js" */
/** @typedef {{board: ImageData, numbers: number[], kinds: number[]}} Lesson whose lists run in rows from the top left, with 0 for none */
/** @typedef {{id: string, jpeg: string, numbers: number[], kinds: number[]}} Stored a lesson, with its card's id and its board in base64 */

const VERSION = 1;
const MOST_KEPT = 2; // a third would take a reading past a second
const NUMBERS = 25;

/** @param {Shape} shape */
const nameFor = ({ game }) => `lessons.${game}`;

/** Reports whether a board has every number once. @param {number[]} numbers */
export const hasEachOnce = (numbers) => numbers.filter(Boolean).length === NUMBERS && Array.from({ length: NUMBERS }).every((_, i) => numbers.includes(i + 1));

/** Returns a game's sound lessons, the oldest first. @type {(shape: Shape) => Stored[]} */
export function storedLessons(shape) {
  try {
    const { version, lessons } = /** @type {{version: number, lessons: Stored[]}} */ (readStored("localStorage", nameFor(shape)));
    const cells = shape.columns * ROWS;
    return lessons.filter(({ numbers, kinds }) => version === VERSION && numbers.length === cells && kinds.length === cells && hasEachOnce(numbers)).slice(-MOST_KEPT);
  } catch {
    return [];
  }
}

/** Leaves out those whose pictures are damaged. @type {(shape: Shape) => Promise<Lesson[]>} */
export async function loadLessons(shape) {
  const results = await Promise.allSettled(storedLessons(shape).map(async ({ jpeg, numbers, kinds }) => {
    const board = await decode(new Blob([Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0))]));
    return board.width === shape.columns * SIDE && board.height === ROWS * SIDE ? [{ board, numbers: [...numbers], kinds: [...kinds] }] : [];
  }));
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

/** Keeps a lesson, in place of any that the same card gave before. @type {(shape: Shape, id: string, board: ImageData, cells: Cell[]) => void} */
export function learn(shape, id, board, cells) {
  const canvas = Object.assign(document.createElement("canvas"), { width: board.width, height: board.height });
  canvas.getContext("2d")?.putImageData(board, 0, 0);
  const [, jpeg] = canvas.toDataURL("image/jpeg", 0.95).split(",");
  const lesson = { id, jpeg, numbers: cells.map(({ number }) => number), kinds: cells.map(({ number, kind }) => number && kind) };
  const lessons = [...storedLessons(shape).filter((old) => old.id !== id), lesson].slice(-MOST_KEPT);
  writeStored("localStorage", nameFor(shape), { version: VERSION, lessons });
}

/** Returns the function that undoes it. @param {Shape} shape */
export const forget = (shape) => takeOut([nameFor(shape)]);
