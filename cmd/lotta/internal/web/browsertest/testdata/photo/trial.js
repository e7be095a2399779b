// One trial: draw a board, photograph it, and sample the JPEG as the page does.

import { sampleCells } from "../../../page/photo/cell-colours.js";
import { shrink } from "../../../page/photo/straighten.js";
import { photograph } from "./camera.js";
import { drawScreen } from "./screen.js";

/** @import { Cell } from "../../../page/core/draft.js" */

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

/** @param {{seed: number, cells: Cell[], palette: string[]}} trial */
export async function run({ seed, cells, palette }) {
  const random = new Random(seed);
  const { jpeg, corners } = await photograph(drawScreen(cells, palette, random), random);
  const samples = sampleCells(shrink(await createImageBitmap(jpeg)), corners, 7);
  return { samples, jpeg: new Uint8Array(await jpeg.arrayBuffer()).toBase64() };
}
