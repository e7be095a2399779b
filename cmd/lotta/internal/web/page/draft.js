// A card as the editor holds it. Colours and kinds are numbered as in package meteor.

/** @typedef {{colour: number, number: number, kind: number}} Cell */
/** @typedef {{title: string, cells: Cell[], chests: number[], settings: Record<string, string>}} Draft */
/** @typedef {{colour: number} | {number: number} | {kind: number}} Brush a change to one part of a cell */

export const COLUMNS = 7;
export const CELLS = 63;

/** The letter of each colour. The last is for a cell that has not been entered yet. */
export const LETTERS = ".RPYGBX_";
export const EMPTY = 0;
export const BLANK = 7;
export const [BOMB, RIGHT, LEFT] = [1, 2, 3];

/** @type {(colour: number) => Cell} */
export const plain = (colour) => ({ colour, number: 0, kind: 0 });

/** @returns {Draft} */
export const blankDraft = () => ({ title: "", cells: Array(CELLS).fill(plain(BLANK)), chests: Array(COLUMNS).fill(1), settings: {} });

/** @type {(draft: Draft, at: number, cell: Cell) => Draft} */
export const withCell = (draft, at, cell) => ({ ...draft, cells: draft.cells.map((old, i) => (i === at ? cell : old)) });

/**
 * A new number starts as a bomb, the commonest kind.
 * @type {(cell: Cell, brush: Brush) => Cell}
 */
export function painted(cell, brush) {
  if ("number" in brush) return { ...cell, ...brush, kind: brush.number && (cell.kind || BOMB) };
  if ("kind" in brush) return cell.number ? { ...cell, ...brush } : cell;
  return brush.colour === EMPTY || brush.colour === BLANK ? plain(brush.colour) : { ...cell, ...brush };
}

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
