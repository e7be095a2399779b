// Cases for straighten.js whose answers are known exactly.

import { isConvex, shrink, straighten } from "../../../page/photo/straighten.js";

/**
 * Straightens a picture whose red is its x and whose green is its y, from 0 to 255, into side by side pixels.
 * @param {{corners: [number, number][], side: number}} _
 */
export function straightenRamp({ corners, side }) {
  const ramp = new ImageData(256, 256);
  for (let i = 0; i < 256 * 256; i++) ramp.data.set([i % 256, i >> 8, 0, 255], 4 * i);
  const points = corners.map(([x, y]) => ({ x, y }));
  const { data } = straighten(ramp, points, side, side);
  return { convex: isConvex(points), pixels: Array.from({ length: side * side }, (_, i) => [...data.subarray(4 * i, 4 * i + 4)]) };
}

/** @param {[number, number]} size */
export async function shrunkSize([width, height]) {
  const small = shrink(await createImageBitmap(new ImageData(width, height)));
  return [small.width, small.height];
}
