// Sunshine's picker: the loop, which edits the digits of the layout's field.

import { buttons, one, onClick } from "../../web/page/core/dom.js";
import { startForm } from "../../web/page/core/form.js";
import { state, updateFields, watch } from "../../web/page/core/state.js";

const MOST = 2;

const view = one(document, "#sunshine");
const squares = buttons(view, "[data-square]");
const { defaultValue } = one(view, "[name=layout]", HTMLInputElement);

/** Returns the animas on each square, as far as they have been typed. */
function animas() {
  const digits = (state.fields["sunshine.layout"] ?? defaultValue).normalize("NFKC").match(/\d/g) ?? [];
  return squares.map((_, i) => Number(digits[i] ?? 0));
}

/** @param {number[]} layout */
const setAnimas = (layout) => updateFields({ "sunshine.layout": layout.join("") });

squares.forEach((square, at) => {
  square.addEventListener("click", () => setAnimas(animas().map((n, i) => (i === at ? (n + 1) % (MOST + 1) : n))));
});
onClick(view, ".empty-loop", () => setAnimas(squares.map(() => 0)));
watch(() => animas().forEach((n, i) => (one(squares[i], "b").textContent = squares[i].dataset.animas = String(n))));
startForm("sunshine");
