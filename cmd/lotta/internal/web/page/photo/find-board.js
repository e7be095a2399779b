// Finding the board in a picture by its repeating pattern. Nothing is assumed of its look but that
// its cells have borders, and that neighbours differ in colour.

import { ROWS } from "../core/draft.js";
import { around, average, best, dot, mean, pairs, sum, unit, upTo, without } from "./numeric.js";
import { WHOLE, isConvex, rectangle, straightenSmoothly, within } from "./straighten.js";
import { SIDE, masked } from "./tiles.js";

/** @import { Corners } from "./straighten.js" */
/** @typedef {Float32Array[]} Edges how strongly, from 0 to 1, an edge crosses each pixel of each row, or of each column */
/** @typedef {{start: number, pitch: number}} Comb evenly spaced borders, in pixels */
/** @typedef {{u: number, v: number, profile: Float32Array}} Border */
/** @typedef {(u: number, v: number) => number} Term a drift, by the place across the borders and along them */

const SEARCHED = 360; // the picture's longer side, while it is searched
const CELL = 16; // the side of a cell, while the corners are refined
const CLEAR_EDGE = 40; // the change of colour across an edge of strength one half
const CLEAR_CHANGE = 25; // likewise, between two neighbours

/** The drifts that wrong corners make. @type {Term[]} */
const FLAT = [() => 1, (u) => u, (_, v) => v, (u, v) => u * v];
/** Those and the ones that a lens makes. @type {Term[]} */
const BENT = [...FLAT, (u) => u * u - 1 / 16, (_, v) => v * v - 1 / 12, (u, v) => u * (u * u + v * v - 1 / 5)];

/**
 * Returns the upright edges in each row of image, and the level ones in each column.
 * @param {ImageData} image
 */
function edgesOf({ data, width, height }) {
  /** @type {(lines: number, length: number, along: number, across: number) => Edges} */
  const scan = (lines, length, along, across) =>
    upTo(lines).map((line) => {
      const strengths = new Float32Array(length);
      if (line < 2 || line >= lines - 2) return strengths;
      for (let i = 1; i < length - 1; i++) {
        let squared = 0;
        for (let channel = 0; channel < 3; channel++) {
          let change = 0; // over five lines, since borders are straighter than print and noise
          for (let at = (line - 2) * along + i * across + channel, n = 0; n < 5; n++, at += along) change += data[at + across] - data[at - across];
          squared += (change / 5) ** 2;
        }
        strengths[i] = squared / (squared + CLEAR_EDGE ** 2);
      }
      return strengths;
    });
  return [scan(height, width, 4 * width, 4), scan(width, height, 4, 4 * width)];
}

/**
 * Returns the slope of edges in the middle of the picture, and how fast they fan out: the pair along which they line up best.
 * @param {Edges} edges
 */
function perspectiveOf(edges) {
  /** The x, y and weight of each, in a row. @type {number[]} */
  const crests = [];
  edges.forEach((line, y) => y % 3 || line.forEach((weight, x) => {
    const central = Math.sin((Math.PI * x) / line.length) * Math.sin((Math.PI * y) / edges.length); // the rim has long edges of its own
    if (weight > 0.2 && weight > line[x - 1] && weight >= line[x + 1]) crests.push(x - line.length / 2, y - edges.length / 2, weight * central);
  }));
  const profile = new Float32Array(4 * SEARCHED);
  /** @param {number[]} _ */
  function sharpness([slope, fan]) {
    profile.fill(0);
    for (let i = 0; i < crests.length; i += 3) {
      const place = 2 * SEARCHED + (crests[i] - slope * crests[i + 1]) / (1 + (fan / SEARCHED) * crests[i + 1]);
      const bin = place | 0;
      profile[bin] += crests[i + 2] * (bin + 1 - place);
      profile[bin + 1] += crests[i + 2] * (place - bin);
    }
    let total = 0;
    for (let i = 5; i < profile.length; i++) total += (profile[i] + profile[i - 1] - profile[i - 4] - profile[i - 5]) ** 2;
    return total;
  }
  const [slope, fan] = best(pairs(around(0.42, 0.02), around(0.9, 0.1)), sharpness);
  return best(pairs(around(0.015, 0.005), around(0.075, 0.025)).map(([a, b]) => [slope + a, fan + b]), sharpness);
}

/**
 * Returns the borders of a number of cells, which have the most edges on them and the fewest between.
 * @type {(edges: Edges, cells: number) => Comb}
 */
function combOf(edges, cells) {
  const { length } = edges[0];
  const totals = [0];
  for (let i = 0; i < length; i++) totals.push(totals[i] + sum(edges.map((line) => line[i])));
  /** @param {number} place */
  const before = (place) => totals[Math.min(Math.max(Math.round(place), 0), length)];
  const combs = [];
  for (let pitch = SEARCHED / 40; pitch < length / cells; pitch *= 1.015) {
    for (let start = 0; start + cells * pitch < length; start++) combs.push({ start, pitch });
  }
  return best(combs, ({ start, pitch }) => {
    let score = 0;
    for (let i = 0; i < cells; i++) {
      const [from, to] = [start + i * pitch, start + (i + 1) * pitch];
      const inner = before(to - pitch * 0.17) - before(from + pitch * 0.17);
      score += before(to) - before(from) - inner / (1 - 2 * 0.17);
    }
    return score / pitch ** 0.3;
  });
}

/**
 * Returns corners shifted by the whole cells that make neighbours differ most, as chests and a backdrop do not.
 * @type {(picture: ImageData, corners: Corners, columns: number) => Corners}
 */
function shiftOntoBoard(picture, corners, columns) {
  const [reach, side] = [5, 8];
  const [across, down] = [columns + 2 * reach, ROWS + 2 * reach];
  const wider = within(corners, rectangle(-reach / columns, -reach / ROWS, across / columns, down / ROWS));
  const image = straightenSmoothly(picture, wider, across * side, down * side);
  const { data, width } = image;
  const inside = pairs(upTo(side - 2), upTo(side - 2));
  const colours = upTo(across * down).map((cell) => {
    const first = (Math.floor(cell / across) * side + 1) * width + (cell % across) * side + 1;
    return upTo(3).map((channel) => mean(inside.map(([x, y]) => data[4 * (first + y * width + x) + channel])));
  });
  /** @type {(a: number, b: number) => number} */
  const change = (a, b) => Math.min(1, Math.hypot(...colours[a].map((level, i) => level - colours[b][i])) / (2 * CLEAR_CHANGE));
  /** @type {(edges: Edges, border: number, cell: number) => number} */
  const ruled = (edges, border, cell) => mean(edges.slice(cell * side + 2, (cell + 1) * side - 2).map((line) => Math.max(...line.subarray(border * side - 2, border * side + 2))));
  const [upright, level] = edgesOf(image);
  const boxed = upTo(across * down).map((cell) => {
    const [x, y] = [cell % across, Math.floor(cell / across)];
    return Math.min(ruled(upright, x, y), ruled(upright, x + 1, y), ruled(level, y, x), ruled(level, y + 1, x));
  });
  const [right, below] = best(pairs(around(reach - 1, 1), around(reach - 1, 1)), ([left, top]) =>
    sum(pairs(upTo(columns), upTo(ROWS)).map(([x, y]) => {
      const cell = (reach + top + y) * across + reach + left + x;
      return boxed[cell] + (x && change(cell, cell - 1)) + (y && change(cell, cell - across));
    })),
  );
  return within(corners, rectangle(right / columns, below / ROWS, 1, 1));
}

/**
 * Returns the inner borders between cells of a side, each with its place from the board's middle and the edges across it.
 * @type {(edges: Edges, side: number) => Border[]}
 */
function bordersOf(edges, side) {
  const [cells, lines] = [edges[0].length / side, edges.length / side];
  return pairs(upTo(cells - 1), upTo(lines)).map(([i, j]) => {
    const middle = edges.slice(j * side + 3, (j + 1) * side - 3).map((line) => line.subarray((i + 0.75) * side - 1, (i + 1.25) * side + 1));
    return { u: (i + 1) / cells - 0.5, v: (j + 0.5) / lines - 0.5, profile: average(middle) };
  });
}

/**
 * Returns the sum of terms that fits the drifts of borders, as a function of fractions of the board.
 * The terms are nearly orthogonal, so each is fitted to what those before it leave.
 * @type {(terms: Term[], borders: Border[], drifts: number[]) => Term}
 */
function fit(terms, borders, drifts) {
  /** @type {Float32Array} */
  let rest = Float32Array.from(drifts);
  const sizes = terms.map((term) => {
    const values = Float32Array.from(borders, ({ u, v }) => term(u, v));
    const size = dot(values, rest) / dot(values, values);
    rest = without(rest, values);
    return size;
  });
  return (across, along) => sum(terms.map((term, i) => sizes[i] * term(across - 0.5, along - 0.5)));
}

/** Returns how far the borders lie from where they should, as a fraction of the board. @param {Edges} edges */
function driftOf(edges) {
  const [borders, offsets] = [bordersOf(edges, CELL), Float32Array.from(around(CELL / 4 + 0.5, 1))];
  const drifts = borders.map(({ profile }) => dot(masked(profile, profile), offsets) / (dot(profile, profile) + 0.01));
  return fit(FLAT, borders, drifts.map((pixels) => pixels / edges[0].length));
}

/** Is driftOf, but from where the board's usual border lies, which is more exact. @param {Edges} edges */
function bendOf(edges) {
  const borders = bordersOf(edges, SIDE);
  const profiles = borders.map(({ profile }) => unit(without(profile, profile.map(() => 1))));
  const usual = average(profiles);
  const slope = without(usual.map((level, i) => ((usual[i + 1] ?? level) - (usual[i - 1] ?? level)) / 2), usual);
  return fit(BENT, borders, profiles.map((profile) => -dot(profile, slope) / (dot(slope, slope) + 1e-3) / edges[0].length));
}

/**
 * Returns corners that are within about a quarter of a cell of the board's, moved onto them.
 * @type {(picture: ImageData, corners: Corners, columns: number) => Corners}
 */
function refineCorners(picture, corners, columns) {
  for (let round = 0; round < 5; round++) {
    const [right, down] = edgesOf(straightenSmoothly(picture, corners, columns * CELL, ROWS * CELL)).map(driftOf);
    corners = within(corners, WHOLE.map(({ x, y }) => ({ x: x + right(x, y), y: y + down(y, x) })));
  }
  return corners;
}

/**
 * Returns the board near corners, with each cell on its own tile to a fraction of a pixel, although a lens bends the grid.
 * @type {(picture: ImageData, corners: Corners, columns: number) => ImageData}
 */
export function cutOutBoard(picture, corners, columns) {
  const [frame, board] = [refineCorners(picture, corners, columns), new ImageData(columns * SIDE, ROWS * SIDE)];
  const cells = pairs(upTo(columns), upTo(ROWS)).map(([column, row]) => ({ column, row, x: (column + 0.5) / columns, y: (row + 0.5) / ROWS }));
  for (let round = 0; round < 4; round++) {
    const [right, down] = edgesOf(board).map(bendOf); // a blank board has none
    for (const cell of cells) {
      const { column, row, x, y } = Object.assign(cell, { x: cell.x + right(cell.x, cell.y), y: cell.y + down(cell.y, cell.x) });
      const { data } = straightenSmoothly(picture, within(frame, rectangle(x - 0.5 / columns, y - 0.5 / ROWS, 1 / columns, 1 / ROWS)), SIDE, SIDE);
      for (const line of upTo(SIDE)) board.data.set(data.subarray(4 * line * SIDE, 4 * (line + 1) * SIDE), 4 * ((row * SIDE + line) * board.width + column * SIDE));
    }
  }
  return board;
}

/**
 * Returns the corners of the likeliest board in picture, or of its middle if that board would not fit in it.
 * @type {(picture: ImageData, columns: number) => Corners}
 */
export function findCorners(picture, columns) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(SEARCHED / 3, Math.round((side * SEARCHED) / Math.max(picture.width, picture.height))));
  const [[lean, fanDown], [tilt, fanAcross]] = edgesOf(straightenSmoothly(picture, WHOLE, width, height)).map(perspectiveOf);
  // The picture and a margin, as seen from straight ahead.
  const front = /** @type {Corners} */ (rectangle(-0.55 * width, -0.55 * height, 1.1 * width, 1.1 * height).map(({ x, y }) => {
    const depth = 1 - (fanAcross * x + fanDown * y) / SEARCHED;
    return { x: 0.5 + (x + lean * y) / depth / width, y: 0.5 + (y + tilt * x) / depth / height };
  }));
  const [upright, level] = edgesOf(straightenSmoothly(picture, front, width, height));
  /** @type {(edges: Edges, comb: Comb, cells: number) => Edges} */
  const spanned = (edges, { start, pitch }, cells) => edges.slice(start, start + cells * pitch);
  const down = combOf(spanned(level, combOf(upright, columns), columns), ROWS);
  const across = combOf(spanned(upright, down, ROWS), columns);
  const rough = within(front, rectangle(across.start / width, down.start / height, (columns * across.pitch) / width, (ROWS * down.pitch) / height));
  const corners = refineCorners(picture, shiftOntoBoard(picture, refineCorners(picture, rough, columns), columns), columns);
  const isInView = corners.every(({ x, y }) => Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.53);
  return isInView && isConvex(corners) ? corners : rectangle(0.15, 0.15, 0.7, 0.7);
}
