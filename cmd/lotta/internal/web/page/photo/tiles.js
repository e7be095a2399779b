// A board as small squares of numbers, one for each cell, and filters for them.

import { ROWS } from "../core/draft.js";
import { upTo } from "./numeric.js";

/** @typedef {Float32Array} Tile a value for each pixel of a cell, in rows from the top left */

/** The side of a tile. Lessons are stored at this size. */
export const SIDE = 24;

/** @type {(valueAt: (x: number, y: number) => number) => Tile} */
export const tileOf = (valueAt) => new Float32Array(SIDE * SIDE).map((_, i) => valueAt(i % SIDE, Math.floor(i / SIDE)));

/** Returns a tile that is 1 in the middle, and fades at these shares of its side from there. @type {(across: number, down: number) => Tile} */
export const spot = (across, down) => tileOf((x, y) => Math.exp(-((((x + 0.5) / SIDE - 0.5) / across) ** 4 + (((y + 0.5) / SIDE - 0.5) / down) ** 4) / 2));

/**
 * Returns the red, green and blue tiles of each cell, in rows from the top left.
 * @param {ImageData} board
 * @param {number[]} levels the value for each of a channel's 256 levels
 */
export const tilesOf = ({ data, width }, levels) =>
  upTo((width / SIDE) * ROWS).map((cell) => upTo(3).map((channel) => {
    const [first, tile] = [Math.floor((cell * SIDE) / width) * SIDE * width + ((cell * SIDE) % width), new Float32Array(SIDE * SIDE)];
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) tile[y * SIDE + x] = levels[data[4 * (first + y * width + x) + channel]];
    }
    return tile;
  }));

/** The shares of red, green and blue in brightness. */
export const LUMA = [0.3, 0.59, 0.11];

/** Returns tile times mask, pixel by pixel. @type {(tile: Tile, mask: Tile) => Tile} */
export function masked(tile, mask) {
  const product = new Float32Array(tile.length);
  for (let i = 0; i < tile.length; i++) product[i] = tile[i] * mask[i];
  return product;
}

/** Each round adds a half to the variance of the blur, in pixels. @type {(tile: Tile, rounds: number) => Tile} */
export function blurred(tile, rounds) {
  let [from, to] = [tile.slice(), tile.slice()];
  for (let pass = 0; pass < 2 * rounds; pass++, [from, to] = [to, from]) {
    // A pass blurs the rows, and writes them as columns.
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0, at = y * SIDE; x < SIDE; x++, at++) to[x * SIDE + y] = (from[x ? at - 1 : at] + 2 * from[at] + from[x < SIDE - 1 ? at + 1 : at]) / 4;
    }
  }
  return from;
}

/** Moves a tile whose rim is empty, by pixels that need not be whole. @type {(tile: Tile, right: number, down: number) => Tile} */
export function shifted(tile, right, down) {
  const [x, y, moved] = [right - Math.floor(right), down - Math.floor(down), new Float32Array(tile.length)];
  const by = Math.floor(down) * SIDE + Math.floor(right);
  for (let i = Math.max(0, by + SIDE + 1), at = i - by; i < tile.length && at < tile.length; i++, at++) {
    moved[i] = (1 - y) * ((1 - x) * tile[at] + x * tile[at - 1]) + y * ((1 - x) * tile[at - SIDE] + x * tile[at - SIDE - 1]);
  }
  return moved;
}
