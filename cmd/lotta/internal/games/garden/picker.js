// Bingo Garden's picker. The first taps place the FREE cells, and the rest are hits.
// It starts with no card, as advice is right only for the cells that the screen shows.

import { button, buttons, one, press } from "../../web/page/core/dom.js";
import { startForm } from "../../web/page/core/form.js";
import { state, updateFields, watch } from "../../web/page/core/state.js";

const FREE_CELLS = 4;
const CENTRE = 13;

const view = one(document, "#garden");
const cells = buttons(view, "[data-cell]");

/** @type {(text: string) => number[]} */
const list = (text) => text.split(".").filter(Boolean).map(Number);
const free = () => list(state.fields["garden.free"] ?? "");
const placing = () => free().length < FREE_CELLS;
const hit = () => (placing() ? [] : list(state.fields["garden.hit"] ?? ""));

/** @type {(chosen: number[], cell: number) => string} */
const toggled = (chosen, cell) => (chosen.includes(cell) ? chosen.filter((other) => other !== cell) : [...chosen, cell]).join(".");

cells.forEach((key, i) => {
  key.addEventListener("click", () => {
    if (!placing()) updateFields({ "garden.hit": toggled(hit(), i + 1) });
    else if (i + 1 !== CENTRE) updateFields({ "garden.free": toggled(free(), i + 1), "garden.hit": "" });
  });
});
button(view, ".new-card").addEventListener("click", () => updateFields({ "garden.free": "", "garden.hit": "" }));
button(view, ".clear-hits").addEventListener("click", () => updateFields({ "garden.hit": "" }));
watch(() => {
  view.classList.toggle("placing", placing());
  cells.forEach((key, i) => {
    key.classList.toggle("free", i + 1 === CENTRE || free().includes(i + 1));
    press(key, hit().includes(i + 1));
  });
});
startForm("garden", () => ({ free: free().join(","), hit: hit().join(",") }));
