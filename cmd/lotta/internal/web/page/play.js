// The view in which a game is played: the server's frames, shown one after another.

import { Board } from "./board.js";
import { button, buttons, make, one } from "./dom.js";
import { Odds } from "./odds.js";
import { Asker } from "./server.js";
import { state, update, watch, whileShown } from "./state.js";

/** @import { Chest } from "./board.js" */
/** @import { Cell } from "./draft.js" */
/**
 * @typedef {{phase: string, caption: string, drawn: number, cells: Cell[], marks: number[],
 *   falls?: number[], reach?: number[], chests: Chest[], won: string}} Frame
 * @typedef {{balls: number[], batches: number[], over: boolean, frames: Frame[]}} Film
 */

/** How long each phase is shown, in milliseconds. @type {Record<string, number>} */
const PACE = { hit: 550, fire: 600, fall: 330, match: 380, drop: 500, rest: 650, landed: 0 };
const DROP_ROWS = 2;

const view = one(document, "#play");
const board = new Board(view);
const odds = new Odds(view, replay);
const wheel = buttons(view, "[data-ball]");
const asker = new Asker("play", ({ error, field }) => {
  if (field === "balls") update({ balls: state.balls.slice(0, -1) });
  else showPlayable(error);
});

/** @type {Film} */
let film = { balls: [], batches: [], over: false, frames: [] };
let shown = 0;
let timer = 0;
/** Whether the next film is watched from the frame that is shown, or is shown at its end. */
let watching = false;

/** Shows a whole draw, from the first ball that is not on the table already. @param {number[]} balls */
export function replay(balls) {
  if (state.view !== "play") shown = 0;
  watching = true;
  update({ view: "play", balls });
  scrollTo(0, 0);
}

/** @param {string} problem why the card cannot be played, if it cannot */
function showPlayable(problem) {
  one(view, ".panel").hidden = Boolean(problem);
  one(view, "#unplayable").hidden = !problem;
  one(view, "#unplayable .problem").textContent = problem;
  if (problem) odds.hide();
}

/** @param {Frame} frame */
function showBalls({ drawn, reach = [] }) {
  let ball = 0;
  const slot = () => make("span", ball < drawn ? "ball landed" : "ball", String(film.balls[ball++] ?? ""));
  const batches = film.batches.map((size) => {
    const batch = make("li");
    batch.append(...Array.from({ length: size }, slot));
    return batch;
  });
  one(view, "#tray").replaceChildren(...batches);
  wheel.forEach((key, i) => {
    // Unlike a disabled button, this one keeps the keyboard's focus.
    key.ariaDisabled = String(film.over || film.balls.includes(i + 1));
    key.classList.toggle("reach", reach.includes(i + 1));
  });
}

/** @param {number} index */
function showFrame(index) {
  const onward = index === shown + 1;
  shown = Math.min(Math.max(index, 0), film.frames.length - 1);
  const frame = film.frames[shown];
  board.grid.dataset.phase = frame.phase;
  board.show(frame.cells);
  board.mark("marked", frame.marks);
  board.mark("reach", frame.cells.flatMap((cell, i) => (frame.reach?.includes(cell.number) ? [i] : [])));
  board.showChests(frame.chests);
  if (onward) board.drop(frame.falls ?? frame.cells.map((_, i) => (frame.phase === "drop" && frame.marks.includes(i) ? DROP_ROWS : 0)));
  one(view, "#caption").textContent = frame.caption;
  one(view, "#won").textContent = frame.won;
  showBalls(frame);
  if (frame.phase === "rest" || frame.phase === "landed") odds.show({ card: state.card, balls: film.balls.slice(0, frame.drawn) });
  else odds.expire();
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  one(view, "#run use", SVGUseElement).href.baseVal = "#icon-run";
}

/** @param {number} index */
function runFrom(index) {
  pause();
  showFrame(index);
  if (shown === film.frames.length - 1) return;
  timer = setTimeout(() => runFrom(shown + 1), PACE[film.frames[shown].phase]);
  one(view, "#run use", SVGUseElement).href.baseVal = "#icon-pause";
}

/** @param {Film} next */
function showFilm(next) {
  const resting = film.frames[shown]?.phase === "rest" && shown > 0;
  const from = watching ? shown + Number(resting) : Infinity;
  film = next;
  watching = false;
  showPlayable("");
  button(view, "#draw").disabled = film.over;
  button(view, "#take-back").disabled = button(view, "#restart").disabled = film.balls.length === 0;
  runFrom(from);
}

/** @param {number[]} balls */
function draw(balls) {
  watching = true;
  update({ balls });
}

/** @param {number} by */
function step(by) {
  pause();
  showFrame(shown + by);
}

export function startPlay() {
  wheel.forEach((key, i) => key.addEventListener("click", () => key.ariaDisabled === "true" || draw([...state.balls, i + 1])));
  button(view, "#draw").addEventListener("click", () =>
    asker.ask({ card: state.card, balls: state.balls, random: true }, (/** @type {Film} */ { balls }) => draw(balls)),
  );
  button(view, "#take-back").addEventListener("click", () => update({ balls: state.balls.slice(0, -1) }));
  button(view, "#restart").addEventListener("click", () => update({ balls: [] }));
  button(view, "#back").addEventListener("click", () => step(-1));
  button(view, "#forward").addEventListener("click", () => step(1));
  button(view, "#run").addEventListener("click", () => (timer ? pause() : runFrom((shown + 1) % film.frames.length)));
  watch(() => {
    if (state.view === "play") return;
    pause();
    asker.cancel();
    odds.expire();
  });
  whileShown("play", () => [state.card, state.balls], () => asker.ask({ card: state.card, balls: state.balls }, showFilm));
}
