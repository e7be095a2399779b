// Printing a number in an installed font, or in one of three typefaces that are drawn here, stroke by stroke.

/** @typedef {OffscreenCanvasRenderingContext2D} Context */

const SEGMENTS = ["M1 0H9", "M10 1V9", "M10 11V19", "M1 20H9", "M0 11V19", "M0 1V9", "M1 10H9"];

/** The strokes of the digits from 0 to 9, each 10 wide and 20 high. */
const DRAWN = {
  angular: [
    "M2 0H8L10 2V18L8 20H2L0 18V2Z", "M2 3L6 0V20", "M0 3L2 0H8L10 2V8L0 14V20H10", "M0 0H10L4 8H8L10 10V18L8 20H0", "M8 20V0L0 14H10",
    "M10 0H0V8H8L10 10V18L8 20H0", "M8 0H3L0 3V20H10V9H0", "M0 0H10L4 20", "M1 0H9V9H1ZM0 9H10V20H0Z", "M2 20H7L10 17V0H0V11H10",
  ],
  segments: ["012345", "12", "01643", "01623", "5612", "05623", "056432", "012", "0123456", "012356"].map((lit) => [...lit].map((i) => SEGMENTS[i]).join("")),
  script: [
    "M6 0C0 0-3 20 4 20S13 0 6 0", "M3 4L8 0L4 20", "M2 4C4-3 14 0 9 8L-1 20H9", "M2 2C12-4 13 8 4 9C14 10 8 25-1 18", "M7 0L-1 14H10M9 6L6 20",
    "M11 0H3L1 9C13 4 11 25-1 18", "M9 0C0 3-3 20 4 20S11 5 1 11", "M1 3V0H11Q5 8 2 20", "M5 9C-2 3 5 0 7 0S13 5 5 9S0 20 4 20S12 15 5 9", "M10 7C2 16-2 1 6 0S10 14 2 20",
  ],
};

/**
 * Prints number in a square of side 100, in a fill with an outline.
 * @param {Context} context
 * @param {number} number
 * @param {{typeface: string, size: number, ink: string[], lineWidth: number}} style
 */
export function print(context, number, { typeface, size, ink: [fillStyle, strokeStyle], lineWidth }) {
  const text = String(number);
  Object.assign(context, { fillStyle, strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" });
  if (!DRAWN[typeface]) {
    Object.assign(context, { font: `bold ${size}px "${typeface}"`, textAlign: "center", textBaseline: "middle" });
    context.strokeText(text, 48, 47, 76);
    context.fillText(text, 48, 47, 76);
    return;
  }
  const [unit, weight, strokes] = [size / 30, size / 8, new Path2D()];
  [...text].forEach((digit, i) => {
    strokes.addPath(new Path2D(DRAWN[typeface][digit]), new DOMMatrix([unit, 0, 0, unit, 48 + unit * (17 * i - 8.5 * text.length + 3.5), 47 - 10 * unit]));
  });
  Object.assign(context, { lineWidth: weight + lineWidth }).stroke(strokes);
  Object.assign(context, { lineWidth: weight, strokeStyle: fillStyle }).stroke(strokes);
}
