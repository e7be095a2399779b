// Reading a board's numbers by their likeness to those of boards that the user has entered. Nothing is assumed
// of the typeface, but a number must stand in the middle of its cell.

import { around, average, best, blend, dot, mean, median, pairs, sum, unit, upTo } from "./numeric.js";
import { LUMA, SIDE, blurred, masked, shifted, spot, tileOf, tilesOf } from "./tiles.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { Tile } from "./tiles.js" */

const LINEAR = upTo(256).map((level) => 255 * (level / 255) ** 2.2); // blur and glare add up in linear light
const [MIDDLE, EVERYWHERE] = [spot(0.24, 0.2), tileOf(() => 1)];
const INSIDE = upTo(SIDE * SIDE).filter((at) => MIDDLE[at] > 0.15);
const [LEFT, RIGHT] = [1, -1].map((side) => tileOf((x) => Math.min(Math.max(0.5 + (side * (SIDE / 2 - 0.5 - x)) / 2, 0), 1)));

/** Fine strokes tell most, and coarse ones outlast blur. Each band is the difference of two blurs. */
const BANDS = [{ blurs: [0, 2], whiteness: 0.4, weight: 0.77 }, { blurs: [2, 6], whiteness: 1, weight: 0.23 }];
const GREY = 40; // a cell whose colour is nearer to grey than this has no hue to go by
const SHARED = 0.55; // of a number's look, the share that is taken from the others that have its digits
const OWN = 0.4; // the weight of a board's own digits, beside the lessons'
const HALF_DIGITS = [2, 2.5, 3, 3.5, 4, 4.5, 5]; // how many pixels half a digit may be wide
const SHIFTS = pairs(around(1.5, 0.75), around(1.5, 0.75)); // in pixels, between two pictures' cells
const STRAY = 0.08; // the likeness that it costs a cell to lie a pixel from where the others do
const ODDS_STEP = 0.02; // the likeness that multiplies a reading's odds by e
const SURE = 0.9; // the chance below which a reading is marked

/**
 * Returns the brightness of a cell, with what has the cell's own hue made darker, so that print looks alike on any colour.
 * @type {(channels: Tile[], whiteness: number) => Tile}
 */
function brightness(channels, whiteness) {
  const colour = channels.map((channel) => dot(channel, MIDDLE) / dot(MIDDLE, EVERYWHERE));
  const hue = colour.map((level) => level - mean(colour));
  const scale = (whiteness * sum(colour.map((level, i) => level * LUMA[i]))) / (sum(hue.map((part) => part ** 2)) + GREY ** 2);
  return blend(channels, LUMA.map((share, i) => share - scale * hue[i]));
}

/** Returns, for each band, the print on each cell. It has length 1 if it is clear, and less if it is faint. @param {ImageData} board */
function printOn(board) {
  const cells = tilesOf(board, LINEAR);
  return BANDS.map(({ blurs, whiteness }) => {
    const strokes = cells.map((channels) => {
      const sharp = blurred(brightness(channels, whiteness), blurs[0]);
      return masked(blend([sharp, blurred(sharp, blurs[1])], [1, -1]), MIDDLE);
    });
    const noise = median(strokes.map((tile) => dot(tile, tile))); // most cells have no number
    return strokes.map((tile) => unit(tile, noise / 2));
  });
}

/**
 * Returns each number as it is put together from the digits of the others: 13 from the left halves of the other teens,
 * the right half of 23, and 3. Those stand on other colours and under other light than its own sample.
 * @param {Tile[]} samples of the numbers from 1 up
 */
function fromOthers(samples) {
  const halfDigit = best(HALF_DIGITS, (by) => sum(upTo(9).map((i) => dot(unit(shifted(samples[i], by, 0)), masked(samples[i + 10], RIGHT)))));
  const digits = samples.map((sample, i) => ({
    tens: Math.floor((i + 1) / 10),
    units: (i + 1) % 10,
    left: masked(sample, LEFT),
    right: masked(i + 1 < 10 ? shifted(blend([sample], [Math.SQRT1_2]), halfDigit, 0) : sample, RIGHT),
  }));
  return digits.map((own) => {
    const others = digits.filter((other) => other !== own);
    const right = average(others.filter(({ units }) => units === own.units).map((other) => other.right));
    if (own.tens === 0) return shifted(blend([right], [Math.SQRT2]), -halfDigit, 0);
    return blend([average(others.filter(({ tens }) => tens === own.tens).map(({ left }) => left)), right], [1, 1]);
  });
}

/** Returns the middles of a tile from each band as one vector. Their dot products are most of the work, and the rims are empty. @param {Tile[]} tiles */
function packed(tiles) {
  const vector = new Float32Array(BANDS.length * INSIDE.length);
  BANDS.forEach(({ weight }, band) => {
    for (let i = 0; i < INSIDE.length; i++) vector[band * INSIDE.length + i] = Math.sqrt(weight) * tiles[band][INSIDE[i]];
  });
  return vector;
}

/** Returns how like views of a number, one for each band, each cell is. @type {(cells: Float32Array[], views: Tile[]) => number[]} */
function compare(cells, views) {
  const number = packed(views.map((view) => unit(view)));
  return cells.map((cell) => dot(number, cell));
}

/**
 * Returns how like each number of a lesson each cell is, up to 1.
 * @type {(cells: Float32Array[], lesson: Lesson) => number[][]}
 */
function likenessTo(cells, { board, numbers }) {
  const places = upTo(Math.max(...numbers)).map((i) => numbers.indexOf(i + 1));
  const bands = printOn(board).map((tiles) => {
    const samples = places.map((at) => tiles[at]);
    return fromOthers(samples).map((built, i) => blend([samples[i], built], [1 - SHARED, SHARED]));
  });
  const tries = SHIFTS.map(([right, down]) => ({ right, down, likeness: places.map((_, i) => compare(cells, bands.map((samples) => shifted(samples[i], right, down)))) }));
  const usual = best(tries, ({ likeness }) => sum(likeness.map((row) => Math.max(...row))));
  const costs = tries.map(({ right, down }) => STRAY * ((right - usual.right) ** 2 + (down - usual.down) ** 2));
  return usual.likeness.map((row, i) => row.map((_, at) => tries.reduce((most, { likeness }, n) => Math.max(most, likeness[i][at] - costs[n]), -1)));
}

/**
 * Returns the chance that each number is on each cell, given that a number is on one cell and a cell has one at most.
 * This is Sinkhorn's scaling of rows and columns in turn.
 * @param {number[][]} likeness
 */
function chancesOf(likeness) {
  const chances = likeness.map((row) => row.map((score) => Math.exp(score / ODDS_STEP)));
  for (let round = 0; round < 100; round++) {
    const taken = chances[0].map(() => 0);
    for (const row of chances) {
      const total = sum(row);
      row.forEach((chance, at) => (taken[at] += row[at] = chance / total));
    }
    for (const row of chances) row.forEach((chance, at) => (row[at] = chance / Math.max(1, taken[at])));
  }
  return chances;
}

/**
 * Returns the number on each cell, or 0. Every number is used once.
 * @type {(board: ImageData, lessons: Lesson[]) => {number: number, unsure: boolean}[]}
 */
export function readNumbers(board, lessons) {
  const print = printOn(board);
  const seen = print[0].map((_, at) => packed(print.map((tiles) => tiles[at])));
  const each = lessons.map((lesson) => likenessTo(seen, lesson));
  const taught = each[0].map((row, i) => row.map((_, at) => mean(each.map((likeness) => likeness[i][at]))));
  // A first reading makes the board a lesson to itself, and one with its own blur.
  const first = chancesOf(taught);
  const own = print.map((tiles) => fromOthers(first.map((row) => blend(tiles, row))));
  const chances = chancesOf(taught.map((row, i) => compare(seen, own.map((views) => views[i])).map((score, at) => row[at] + OWN * score)));
  const cells = print[0].map(() => ({ number: 0, unsure: false }));
  const placed = new Set();
  for (const [i, at] of pairs(upTo(chances.length), upTo(cells.length)).toSorted(([a, b], [c, d]) => chances[c][d] - chances[a][b])) {
    if (placed.has(i) || cells[at].number) continue;
    placed.add(i);
    cells[at] = { number: i + 1, unsure: chances[i][at] < SURE };
  }
  return cells;
}
