// Stardust's picker: one tap for each ball. The inputs stay as the card began, and a change of one begins another card.

import { buttons } from "../../web/page/core/dom.js";
import { Picker } from "../../web/page/core/picker.js";

const [GAMES, BALLS] = [3, 8];

const picker = new Picker("stardust", { newGame: { drawn: "", game: "", after: "" }, typed: { drawn: "" }, lists: ["drawn"] });
const keys = buttons(picker.view, "[data-fills]");

/** Returns the cell that each ball filled, or 0. */
const drawn = () => picker.list("drawn");

/** @type {(name: string, blank: number) => number} */
const number = (name, blank) => parseInt(picker.get(name).normalize("NFKC")) || blank;

/** Returns an open cell of the kind that a key fills, if one is left, or 0 for a miss. @param {HTMLElement} key */
function cellFor({ dataset }) {
  const open = Array.from({ length: Math.min(number("open", 6), 9) }, (_, i) => i + 1).filter((cell) => !drawn().includes(cell));
  const balls = (number("games", GAMES) - number("game", 1) + 1) * BALLS - number("after", 0);
  if (open.length === 0 || drawn().length >= balls) return undefined;
  // The cells of two numbers come first.
  return dataset.fills === "0" ? 0 : open.find((cell) => cell <= number("double", 0) === (dataset.fills === "2"));
}

for (const key of keys) key.addEventListener("click", () => picker.set({ drawn: [...drawn(), cellFor(key) ?? 0] }));
picker.start({
  draw: () => keys.forEach((key) => (key.disabled = cellFor(key) === undefined)),
  question: () => ({ drawn: drawn().join(",") }),
});
