// Sunshine's picker: the loop, which edits the digits of the layout's field.

import { buttons, one } from "../../web/page/core/dom.js";
import { Picker } from "../../web/page/core/picker.js";

const [SQUARES, MOST] = [16, 2];

const picker = new Picker("sunshine", { newGame: { layout: "0".repeat(SQUARES) } });
const squares = buttons(picker.view, "[data-square]");
const { defaultValue } = one(picker.view, "[name=layout]", HTMLInputElement);

/** Returns the animas on each square, as far as they have been typed. */
function animas() {
  const digits = picker.get("layout", defaultValue).normalize("NFKC").match(/\d/g) ?? [];
  return squares.map((_, i) => Number(digits[i] ?? 0));
}

squares.forEach((square, at) => {
  square.addEventListener("click", () => picker.set({ layout: animas().map((n, i) => (i === at ? (n + 1) % (MOST + 1) : n)).join("") }));
});
picker.start({ draw: () => animas().forEach((n, i) => (one(squares[i], "b").textContent = squares[i].dataset.animas = String(n))) });
