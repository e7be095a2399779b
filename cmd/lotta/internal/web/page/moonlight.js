// Moonlight's picker: arrows on and off, and the bomb's place.

import { buttons, one, press } from "./dom.js";
import { startForm } from "./form.js";
import { state, updateFields, watch } from "./state.js";

const view = one(document, "#moonlight");
const arrows = buttons(view, "[data-arrow]");
const bombs = buttons(view, "[data-bomb]");
const every = arrows.map((_, i) => i + 1);

const present = () => (state.fields["moonlight.arrows"] ?? every.slice(0, 10).join(".")).split(".").filter(Boolean).map(Number);
const bomb = () => state.fields["moonlight.bomb"] ?? "random";

/** @param {number[]} layout */
const setArrows = (layout) => updateFields({ "moonlight.arrows": layout.join(".") });

arrows.forEach((arrow, i) => {
  arrow.addEventListener("click", () => setArrows(every.filter((n) => present().includes(n) !== (n === i + 1))));
});
for (const key of buttons(view, "[data-arrows]")) key.addEventListener("click", () => setArrows(key.dataset.arrows === "all" ? every : []));
for (const place of bombs) {
  const chosen = place.dataset.bomb ?? "";
  place.addEventListener("click", () => updateFields({ "moonlight.bomb": chosen === bomb() ? "random" : chosen }));
}
watch(() => {
  arrows.forEach((arrow, i) => press(arrow, present().includes(i + 1)));
  for (const place of bombs) press(place, place.dataset.bomb === bomb());
});
startForm("moonlight", () => ({ arrows: present().join(",") || "none", bomb: bomb() }));
