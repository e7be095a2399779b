// Reading what is printed on a board, and taking a new reading into a card.

import { BLANK, isBlank, plain } from "../core/draft.js";
import { readKinds } from "./kinds.js";
import { readNumbers } from "./numbers.js";

/** @import { Cell } from "../core/draft.js" */
/** @import { Lesson } from "./lessons.js" */

// With fewer numbers that are sure, most are wrong, and tapping all is quicker than mending them.
const LEAST_SURE = 2;

/**
 * Returns each cell's number and kind, or nothing if the lessons are no help with this board.
 * @type {(board: ImageData, lessons: Lesson[]) => Omit<Cell, "colour">[]}
 */
export function readPrint(board, lessons) {
  const cells = lessons.length > 0 ? readNumbers(board, lessons) : [];
  if (cells.filter(({ number, unsure }) => number && !unsure).length < LEAST_SURE) return [];
  const kinds = readKinds(board, cells.map(({ number }) => number), lessons);
  return cells.map(({ number, unsure }, at) => ({ number, kind: kinds[at]?.kind ?? 0, unsure: unsure || kinds[at]?.unsure }));
}

/** @type {(a: Cell, b?: Cell) => boolean} */
const isSame = (a, b) => a.colour === b?.colour && a.number === b.number && a.kind === b.kind && !a.unsure === !b.unsure;

/**
 * Takes a new proposal for all cells but those that the user has changed or confirmed since the old one.
 * Their numbers are not given twice. It returns the cells, and the proposal to compare them with next time.
 * @type {(cells: Cell[], old: Cell[], proposal: Cell[]) => [Cell[], Cell[]]}
 */
export function keepCorrections(cells, old, proposal) {
  const isKept = cells.map((cell, at) => !isBlank(cell) && !isSame(cell, old[at]));
  const taken = new Set(cells.filter(({ number }, at) => number && isKept[at]).map(({ number }) => number));
  const fresh = proposal.map((cell) => (taken.has(cell.number) ? { ...cell, number: 0, kind: 0, unsure: true } : cell));
  return [fresh.map((cell, at) => (isKept[at] ? cells[at] : cell)), fresh.map((cell, at) => (isKept[at] ? plain(BLANK) : cell))];
}
