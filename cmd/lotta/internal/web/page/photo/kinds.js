// Reading the signs of kinds, which may stand anywhere around a number. A picture from before the bet has none,
// even if its card was given kinds later, so both the lesson and the new board must prove that they show them.

import { BOMB, LEFT, RIGHT } from "../core/draft.js";
import { average, blend, dot, mean, median, unit, upTo, without } from "./numeric.js";
import { LUMA, SIDE, blurred, masked, spot, tilesOf } from "./tiles.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { Tile } from "./tiles.js" */
/** @typedef {{kind: number, unsure: boolean}} Reading */

const KINDS = [BOMB, RIGHT, LEFT];
const [INNER, OUTER] = [spot(0.2, 0.2), spot(0.42, 0.42)];
const AROUND = masked(OUTER, INNER.map((share) => 1 - share));
const CLEAR = 12; // the contrast at which an edge counts half
const LEAST_RIGHT = 0.8; // the share of a lesson's kinds that must be told from its other cells
const LEAST_LIKENESS = 0.65; // of the median number to its kind
const SURE = 0.13; // the lead over the next kind below which a reading is marked

/**
 * Returns three views of what surrounds a cell's number: light and dark, and its edges' straight and slanting parts,
 * which do not turn over when a sign is lighter than one colour and darker than the next.
 * @param {Tile[]} channels
 */
function viewsOf(channels) {
  const soft = channels.map((channel) => blurred(channel, 1));
  const [straight, slanting] = upTo(2).map(() => new Float32Array(SIDE * SIDE));
  for (let at = SIDE; at < SIDE * (SIDE - 1); at++) {
    let xx = 0;
    let yy = 0;
    let xy = 0;
    for (const tile of soft) {
      const x = (tile[at + 1] - tile[at - 1]) / 2;
      const y = (tile[at + SIDE] - tile[at - SIDE]) / 2;
      xx += x * x;
      yy += y * y;
      xy += x * y;
    }
    straight[at] = (xx - yy) / (xx + yy + CLEAR ** 2);
    slanting[at] = (2 * xy) / (xx + yy + CLEAR ** 2);
  }
  const luma = blend(soft, LUMA);
  const light = blend([luma, blurred(luma, 12)], [1, -1]).map((step) => step / 2 / Math.sqrt(step ** 2 + CLEAR ** 2));
  const views = new Float32Array(3 * SIDE * SIDE);
  [light, blurred(straight, 1), blurred(slanting, 1)].forEach((view, i) => views.set(masked(view, AROUND), i * SIDE * SIDE));
  return views;
}

/** Returns the views of each cell, without what a bare block has. @type {(board: ImageData, numbers: number[]) => Float32Array[]} */
function signsOn(board, numbers) {
  const cells = tilesOf(board, upTo(256)).map(viewsOf);
  const block = average(cells.filter((_, at) => !numbers[at]));
  return cells.map((cell) => without(cell, block));
}

/**
 * Returns what reads a sign by samples, looking hardest where those of one kind agree.
 * @param {{sign: Float32Array, kind: number}[]} samples of every kind
 */
function readerOf(samples) {
  const usual = KINDS.map((kind) => average(samples.filter((sample) => sample.kind === kind).map(({ sign }) => sign)));
  const energy = average(usual.map((sign) => masked(sign, sign)));
  const focus = blurred(average(upTo(3).map((view) => energy.slice(view * SIDE * SIDE, (view + 1) * SIDE * SIDE))), 4);
  const weights = energy.map((_, i) => Math.sqrt(focus[i % focus.length]));
  const models = usual.map((sign) => unit(masked(sign, weights)));
  return (/** @type {Float32Array} */ sign) => {
    const seen = unit(masked(sign, weights));
    const [first, second] = KINDS.map((kind, i) => ({ kind, likeness: dot(models[i], seen) })).toSorted((a, b) => b.likeness - a.likeness);
    return { ...first, lead: first.likeness - second.likeness };
  };
}

/** Returns the samples of a lesson, or none if its picture does not tell their kinds. @param {Lesson} lesson */
function samplesOf({ board, numbers, kinds }) {
  if (KINDS.some((kind) => kinds.filter((other) => other === kind).length < 2)) return [];
  const samples = signsOn(board, numbers).map((sign, at) => ({ sign, kind: kinds[at] })).filter(({ kind }) => kind);
  const right = samples.map(({ sign, kind }, i) => Number(readerOf(samples.toSpliced(i, 1))(sign).kind === kind));
  return mean(right) >= LEAST_RIGHT ? samples : [];
}

/**
 * Returns the kind of each cell that has a number, or none at all if they do not show.
 * @type {(board: ImageData, numbers: number[], lessons: Lesson[]) => (Reading | undefined)[]}
 */
export function readKinds(board, numbers, lessons) {
  const samples = lessons.flatMap(samplesOf);
  if (samples.length === 0) return [];
  const read = readerOf(samples);
  const readings = signsOn(board, numbers).map((sign, at) => (numbers[at] ? read(sign) : undefined));
  const found = readings.filter((reading) => reading !== undefined);
  if (median(found.map(({ likeness }) => likeness)) < LEAST_LIKENESS) return [];
  return readings.map((reading) => reading && { kind: reading.kind, unsure: reading.lead < SURE });
}
