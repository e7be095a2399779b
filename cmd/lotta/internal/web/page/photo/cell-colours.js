// Reducing each cell of a photographed board to one colour, which is all that package photo needs of the picture.

import { ROWS } from "../core/draft.js";
import { straighten } from "./straighten.js";

/** @import { Corners } from "./straighten.js" */
/** @typedef {[number, number, number]} Sample red, green and blue, from 0 to 255 */
/** @typedef {{colour: Sample, weight: number}} Patch */

const SIDE = 40; // of a cell, in pixels
const MARGIN = 4; // is left out, since the corners are never placed exactly
const PATCH = 2; // the side of a square of pixels that are averaged against noise
const ALIKE = 40; // the distance between colours at which they stop counting as one
const EDGE = 60; // the change of colour across a patch that halves its weight
const STRIDE = 9; // one patch in this many is tried as the mode

/**
 * Returns the colour of each cell, in rows from the top left.
 * @param {ImageData} picture
 * @param {Corners} corners
 * @param {number} columns
 * @returns {Sample[]}
 */
export function sampleCells(picture, corners, columns) {
  const board = straighten(picture, corners, columns * SIDE, ROWS * SIDE);
  return Array.from({ length: columns * ROWS }, (_, i) => dominant(patchesOf(board, (i % columns) * SIDE, Math.floor(i / columns) * SIDE)));
}

/**
 * Cuts up the cell whose top left pixel is at left and top. A patch weighs more if it is vivid, since print
 * and glare are mostly black or white, and less if it is on an edge, since print is all edges.
 * @param {ImageData} board
 * @param {number} left
 * @param {number} top
 */
function patchesOf(board, left, top) {
  /** @type {Patch[]} */
  const patches = [];
  for (let y = top + MARGIN; y < top + SIDE - MARGIN; y += PATCH) {
    for (let x = left + MARGIN; x < left + SIDE - MARGIN; x += PATCH) {
      const colour = average(board, x, y);
      const [lowest, highest] = [Math.min(...colour), Math.max(...colour)];
      const vividness = 15 + (highest - lowest) + (255 - lowest) / 10; // the last term prefers a dark piece to its white number
      const across = squaredDistance(average(board, x - PATCH, y), average(board, x + PATCH, y));
      const down = squaredDistance(average(board, x, y - PATCH), average(board, x, y + PATCH));
      patches.push({ colour, weight: vividness / (1 + (across + down) / EDGE ** 2) });
    }
  }
  return patches;
}

/** @type {(a: Sample, b: Sample) => number} */
const squaredDistance = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

/**
 * Returns the colour of the patch whose top left pixel is at left and top.
 * @type {(board: ImageData, left: number, top: number) => Sample}
 */
function average({ data, width }, left, top) {
  /** @type {Sample} */
  const mean = [0, 0, 0];
  for (let y = top; y < top + PATCH; y++) {
    for (let x = left; x < left + PATCH; x++) {
      for (let channel = 0; channel < 3; channel++) mean[channel] += data[4 * (y * width + x) + channel] / PATCH ** 2;
    }
  }
  return mean;
}

/**
 * Returns the mode of the patches' colours. A mean or a median would be moved by a large number.
 * @param {Patch[]} patches
 * @returns {Sample}
 */
function dominant(patches) {
  const peaks = patches.filter((_, i) => i % STRIDE === 0).map(({ colour }) => gather(patches, colour));
  const highest = peaks.reduce((best, peak) => (peak.weight > best.weight ? peak : best));
  const [red, green, blue] = gather(patches, highest.colour).colour;
  return [Math.round(red), Math.round(green), Math.round(blue)];
}

/**
 * Returns the mean colour and total weight of the patches that are like centre: one step of mean shift.
 * @param {Patch[]} patches
 * @param {Sample} centre
 * @returns {Patch}
 */
function gather(patches, centre) {
  let [red, green, blue, total] = [0, 0, 0, 0];
  for (const { colour, weight } of patches) {
    const share = weight * Math.max(0, 1 - squaredDistance(colour, centre) / ALIKE ** 2);
    red += share * colour[0];
    green += share * colour[1];
    blue += share * colour[2];
    total += share;
  }
  return { colour: [red / total, green / total, blue / total], weight: total };
}
