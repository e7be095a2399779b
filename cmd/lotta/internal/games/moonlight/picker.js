// Moonlight's picker. A tap on an arrow adds or removes it or, once a game is being followed, fires it.

import { button, buttons, onClick, press } from "../../web/page/core/dom.js";
import { Picker } from "../../web/page/core/picker.js";

const BALLS = 8;
const NO_GAME = { game: "", drawn: "", paused: "" };

const picker = new Picker("moonlight", { newGame: { ...NO_GAME, bomb: "" }, lists: ["drawn"] });
const { view } = picker;
const [arrows, bombs, balloons, stages] = ["[data-arrow]", "[data-bomb]", ".balloons button", "[data-follow]"].map((keys) => buttons(view, keys));
const every = arrows.map((_, i) => i + 1);

const present = () => picker.list("arrows", "1.2.3.4.5.6.7.8.9.10");
const bomb = () => picker.get("bomb", "random");
/** Returns the number of the game that is shown, or nothing. A game is paused while the layout is shown. */
const game = () => (picker.get("paused") ? "" : picker.get("game"));
const drawn = () => (game() ? picker.list("drawn") : []);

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
  for (const stage of stages) {
    press(stage, stage.dataset.follow === game());
    stage.classList.toggle("paused", !game() && Boolean(picker.get("drawn")) && stage.dataset.follow === picker.get("game"));
  }
  for (const place of bombs) press(place, place.dataset.bomb === bomb());
  balloons.forEach((balloon, i) => {
    balloon.disabled = Boolean(grid);
    balloon.classList.toggle("popped", grid[i] === ".");
    if (grid) press(balloon, grid[i] === "*");
  });
}

/** Turns to the layout, to the game that it paused, or to a new game. @param {string} chosen */
function turnTo(chosen) {
  const last = picker.get("game");
  if (!chosen) return picker.set({ paused: last && "true" });
  if (chosen === last) return picker.set({ paused: "" });
  // The bomb that was placed with the layout is the first game's. Any other game has its own.
  picker.set({ ...NO_GAME, game: chosen, bomb: chosen === "1" && !last ? picker.get("bomb") : "" });
}

/** @param {number} arrow */
const fire = (arrow) => picker.set({ drawn: [...drawn(), arrow] });
/** Sets the layout, which ends a game that is paused. @param {number[]} layout */
const setArrows = (layout) => picker.set({ ...NO_GAME, arrows: layout });

arrows.forEach((arrow, i) => {
  arrow.addEventListener("click", () => (game() ? fire(i + 1) : setArrows(every.filter((n) => present().includes(n) !== (n === i + 1)))));
});
onClick(view, "[data-miss]", () => fire(0));
for (const key of buttons(view, "[data-arrows]")) key.addEventListener("click", () => setArrows(key.dataset.arrows === "all" ? every : []));
for (const place of bombs) {
  const chosen = place.dataset.bomb ?? "";
  place.addEventListener("click", () => picker.set({ ...(!game() && NO_GAME), bomb: chosen === bomb() ? "" : chosen }));
}
for (const stage of stages) stage.addEventListener("click", () => turnTo(stage.dataset.follow ?? ""));
picker.start({
  draw,
  // The layout goes by the arrows that it lacks, as a short list of those present would be queried.
  question: () => ({ arrows: "all", without: every.filter((n) => !present().includes(n)).join(","), bomb: bomb(), game: game(), drawn: drawn().join(",") }),
  captioned(captions) {
    grid = captions.grid ?? "";
    draw();
  },
});
