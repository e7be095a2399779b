// Moonlight's picker. A tap on an arrow adds or removes it or, once a game is being followed, fires it.

import { button, buttons, one, onClick, press } from "../../web/page/core/dom.js";
import { startForm } from "../../web/page/core/form.js";
import { state, updateFields, watch } from "../../web/page/core/state.js";

const BALLS = 8;

const view = one(document, "#moonlight");
const arrows = buttons(view, "[data-arrow]");
const bombs = buttons(view, "[data-bomb]");
const balloons = buttons(view, ".balloons button");
const stages = buttons(view, "[data-follow]");
const every = arrows.map((_, i) => i + 1);

/** @type {(text: string) => number[]} */
const list = (text) => text.split(".").filter(Boolean).map(Number);
const present = () => list(state.fields["moonlight.arrows"] ?? every.slice(0, 10).join("."));
const bomb = () => state.fields["moonlight.bomb"] ?? "random";
/** Returns the number of the game that is being followed, or nothing. */
const game = () => state.fields["moonlight.game"] ?? "";
const drawn = () => (game() ? list(state.fields["moonlight.drawn"] ?? "") : []);

/** @param {number[]} layout */
const setArrows = (layout) => updateFields({ "moonlight.arrows": layout.join(".") });
/** @param {number[]} shots */
const setDrawn = (shots) => updateFields({ "moonlight.drawn": shots.join(".") });

/** The balloons as last heard, row by row, with o, * and . as in the JSON of play. It is empty while they are as at the start, or unknown. */
let grid = "";

function draw() {
  if (drawn().length === 0) grid = "";
  const over = drawn().length >= BALLS || /^\.+$/.test(grid);
  view.classList.toggle("following", Boolean(game()));
  arrows.forEach((arrow, i) => {
    press(arrow, present().includes(i + 1));
    arrow.disabled = Boolean(game()) && (over || !present().includes(i + 1));
  });
  button(view, "[data-miss]").disabled = over;
  button(view, ".take-back").disabled = drawn().length === 0;
  for (const stage of stages) press(stage, stage.dataset.follow === game());
  for (const place of bombs) press(place, place.dataset.bomb === bomb());
  balloons.forEach((balloon, i) => {
    balloon.disabled = Boolean(grid);
    balloon.classList.toggle("popped", grid[i] === ".");
    if (grid) press(balloon, grid[i] === "*");
  });
}

arrows.forEach((arrow, i) => {
  arrow.addEventListener("click", () => {
    if (game()) setDrawn([...drawn(), i + 1]);
    else setArrows(every.filter((n) => present().includes(n) !== (n === i + 1)));
  });
});
onClick(view, "[data-miss]", () => setDrawn([...drawn(), 0]));
onClick(view, ".take-back", () => setDrawn(drawn().slice(0, -1)));
for (const key of buttons(view, "[data-arrows]")) key.addEventListener("click", () => setArrows(key.dataset.arrows === "all" ? every : []));
for (const place of bombs) {
  const chosen = place.dataset.bomb ?? "";
  place.addEventListener("click", () => updateFields({ "moonlight.bomb": chosen === bomb() ? "random" : chosen }));
}
for (const stage of stages) {
  const chosen = stage.dataset.follow ?? "";
  stage.addEventListener("click", () => {
    if (chosen === game()) return;
    const keepsBomb = chosen === "1" && game() === ""; // otherwise a new game begins, with a bomb of its own
    updateFields({ "moonlight.game": chosen, "moonlight.drawn": "", "moonlight.bomb": keepsBomb ? bomb() : "random" });
  });
}
watch(draw);
startForm(
  "moonlight",
  // The layout goes by the arrows that it lacks, as a short list of those present would be queried.
  () => ({ arrows: "all", without: every.filter((n) => !present().includes(n)).join(","), bomb: bomb(), game: game(), drawn: drawn().join(",") }),
  (captions) => {
    grid = captions.grid ?? "";
    draw();
  },
);
