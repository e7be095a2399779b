// Undoing the perspective of a photographed board.

/** @typedef {{x: number, y: number}} Point fractions of a picture's width and height, from its top left */
/** @typedef {[Point, Point, Point, Point]} Corners top left, top right, bottom right, bottom left */

// A board that fills a quarter of the picture's height still has 40 pixels to a cell.
const LONGEST_SIDE = 1440;

/** @type {Corners} */
export const WHOLE = [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }];

const EVEN_BYTES = 0x00ff00ff;
const HALVES = 0x00800080; // for rounding both

/**
 * Returns the pixels of picture, scaled down to 8 MiB at most. Call it once, and keep the result instead of picture.
 * @param {ImageBitmap} picture
 */
export function shrink(picture) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no 2D canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Returns picture, turned clockwise by a quarter. @param {ImageData} picture */
export const turned = (picture) => straighten(picture, [WHOLE[3], WHOLE[0], WHOLE[1], WHOLE[2]], picture.height, picture.width);

/**
 * Reports whether corners go clockwise round a convex shape, as those of a board seen from the front do.
 * @param {Corners} corners
 */
export const isConvex = (corners) =>
  corners.every((a, i) => {
    const [b, c] = [corners[(i + 1) % 4], corners[(i + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) > (b.y - a.y) * (c.x - b.x);
  });

/**
 * Returns the perspective transform from the unit square to corners. It takes (u, v) to
 * ((au + bv + c) / w, (du + ev + f) / w), where w = gu + hv + 1.
 * @param {Corners} corners
 */
function homography([p, q, r, s]) {
  const skew = { x: p.x - q.x + r.x - s.x, y: p.y - q.y + r.y - s.y };
  const determinant = (q.x - r.x) * (s.y - r.y) - (s.x - r.x) * (q.y - r.y);
  const g = (skew.x * (s.y - r.y) - (s.x - r.x) * skew.y) / determinant;
  const h = ((q.x - r.x) * skew.y - skew.x * (q.y - r.y)) / determinant;
  return { a: q.x * (g + 1) - p.x, b: s.x * (h + 1) - p.x, c: p.x, d: q.y * (g + 1) - p.y, e: s.y * (h + 1) - p.y, f: p.y, g, h };
}

/**
 * Returns the corners of a part of what lies within corners. The part is in fractions of that, and may reach beyond it.
 * @type {(corners: Corners, part: Point[]) => Corners}
 */
export function within(corners, part) {
  const { a, b, c, d, e, f, g, h } = homography(corners);
  return /** @type {Corners} */ (part.map(({ x, y }) => ({ x: (a * x + b * y + c) / (g * x + h * y + 1), y: (d * x + e * y + f) / (g * x + h * y + 1) })));
}

/** @type {(left: number, top: number, width: number, height: number) => Corners} */
export const rectangle = (left, top, width, height) => /** @type {Corners} */ (WHOLE.map(({ x, y }) => ({ x: left + x * width, y: top + y * height })));

/**
 * Returns the part of picture within corners as a rectangle of width by height pixels. What lies
 * outside picture is transparent, and so is everything if corners are not convex.
 * @param {ImageData} picture
 * @param {Corners} corners
 * @param {number} width
 * @param {number} height
 */
export function straighten(picture, corners, width, height) {
  const board = new ImageData(width, height);
  if (!isConvex(corners)) return board;
  const { a, b, c, d, e, f, g, h } = homography(corners);
  const { width: across, height: down } = picture;
  const [from, to] = [new Int32Array(picture.data.buffer), new Int32Array(board.data.buffer)];
  for (let row = 0; row < height; row++) {
    const v = (row + 0.5) / height;
    for (let column = 0; column < width; column++) {
      const u = (column + 0.5) / width;
      const scale = 1 / (g * u + h * v + 1);
      const x = (a * u + b * v + c) * scale * across;
      const y = (d * u + e * v + f) * scale * down;
      if (x >= 0 && y >= 0 && x < across && y < down) to[row * width + column] = interpolate(from, across, down, x, y);
    }
  }
  return board;
}

/**
 * Returns the colour at x and y, mixed from the four nearest of pixels, whose centres are at halves.
 * @type {(pixels: Int32Array, width: number, height: number, x: number, y: number) => number}
 */
function interpolate(pixels, width, height, x, y) {
  const fineX = Math.max(0, (256 * x - 128) | 0);
  const fineY = Math.max(0, (256 * y - 128) | 0);
  const at = (fineY >> 8) * width + (fineX >> 8);
  const right = fineX >> 8 < width - 1 ? 1 : 0;
  const below = fineY >> 8 < height - 1 ? width : 0;
  const upper = mix(pixels[at], pixels[at + right], fineX & 255);
  const lower = mix(pixels[at + below], pixels[at + below + right], fineX & 255);
  return mix(upper, lower, fineY & 255);
}

/**
 * Returns the pixel that is share 256ths of the way from p to q. To keep up with a finger it mixes
 * two channels at once: alternate bytes, each with an empty byte above it for its product.
 * @type {(p: number, q: number, share: number) => number}
 */
function mix(p, q, share) {
  const even = Math.imul(p & EVEN_BYTES, 256 - share) + Math.imul(q & EVEN_BYTES, share) + HALVES;
  const odd = Math.imul((p >> 8) & EVEN_BYTES, 256 - share) + Math.imul((q >> 8) & EVEN_BYTES, share) + HALVES;
  return ((even >> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/**
 * Is straighten, but averages four points for each pixel, so that noise and moiré do not stay in a small result.
 * @type {typeof straighten}
 */
export const straightenSmoothly = (picture, corners, width, height) => straighten(straighten(picture, corners, 2 * width, 2 * height), WHOLE, width, height);
