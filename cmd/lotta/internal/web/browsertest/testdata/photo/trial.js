// One trial: draw two cards in one style and photograph them. Learn from the first, and read the second, as the page does.

import { METEOR } from "../../../page/core/draft.js";
import { sampleCells } from "../../../page/photo/cell-colours.js";
import { cutOutBoard, findCorners } from "../../../page/photo/find-board.js";
import { forget, learn, loadLessons } from "../../../page/photo/lessons.js";
import { decode } from "../../../page/photo/picture-store.js";
import { readPrint } from "../../../page/photo/print.js";
import { photograph } from "./camera.js";
import { chooseStyle, drawScreen } from "./screen.js";

/** @import { Cell } from "../../../page/core/draft.js" */

const NEAR_ENOUGH = 1 / 6; // of a cell: as near as a finger puts a corner

/** A seeded generator, which Math.random is not. */
export class Random {
  /** @param {number} seed */
  constructor(seed) {
    this.state = Math.imul(seed, 0x2c1b3c6d);
  }

  /** @param {number} low @param {number} high */
  between(low, high) {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return low + ((high - low) * ((bits ^ (bits >>> 15)) >>> 0)) / 2 ** 32;
  }

  /** @template T @param {T[]} choices */
  pick(choices) {
    return choices[Math.floor(this.between(0, choices.length))];
  }
}

/** Photographs a screen, and takes the corners that are found, or a finger's if those are off. @param {ImageData} screen @param {Random} random */
async function shoot(screen, random) {
  const { jpeg, corners: byHand, miss, blur } = await photograph(screen, random);
  const pixels = await decode(jpeg);
  const found = findCorners(pixels, METEOR.columns);
  const dragged = miss(found) > NEAR_ENOUGH;
  const corners = dragged ? byHand : found;
  return { jpeg, pixels, corners, dragged, blur, board: cutOutBoard(pixels, corners, METEOR.columns) };
}

/** @param {{seed: number, heldOut: boolean, palette: string[], cards: {cells: Cell[], chests: number[], revealed: boolean}[]}} trial */
export async function run(trial) {
  const random = new Random(trial.seed);
  const style = chooseStyle(trial, random);
  const first = await shoot(drawScreen(trial.cards[0], style, random), random);
  const { jpeg, pixels, corners, dragged, blur, board } = await shoot(drawScreen(trial.cards[1], style, random), random);
  forget(METEOR);
  learn(METEOR, "first", first.board, trial.cards[0].cells);
  return {
    jpeg: new Uint8Array(await jpeg.arrayBuffer()).toBase64(),
    dragged,
    blur: Math.max(first.blur, blur),
    samples: sampleCells(pixels, corners, METEOR.columns),
    print: readPrint(board, await loadLessons(METEOR)),
  };
}
