// The view in which a game is played. A tap on a ball counts at once, however late its frames come.

import { Asker } from "../core/api.js";
import { button, buttons, make, one, onClick, phrase } from "../core/dom.js";
import { Readout, lines } from "../core/readout.js";
import { state, update, watch, whileShown } from "../core/state.js";
import { toast } from "../core/toast.js";
import { startCard } from "../editor/entry.js";
import { Odds } from "../editor/odds.js";
import { Why } from "../editor/why.js";
import { isLogged, logGame } from "../log/result.js";
import { Playback, stillFrame } from "./playback.js";

/** @import { Frame, Start } from "./playback.js" */
/** @import { Failure } from "../core/api.js" */
/** @typedef {{balls: number[], batches: number[], warnings: string[], frames: Frame[], record?: string}} Film */

const view = one(document, "#play");
const playback = new Playback(view, show);
const why = new Why(view, show);
const odds = new Odds(view, replay, why);
const readout = new Readout(view);
const wheel = buttons(view, "[data-ball]");
const asker = new Asker("play", fail);

/** Unset while the frames shown are of earlier balls. @type {Film | undefined} */
let film;
/** @type {number[]} */
let batches = [];
let failure = "";
/** A draw that is shown in place of the user's game. @type {number[] | undefined} */
let replayed;
/** Where the next film starts. @type {Start} */
let from = "end";
/** Whether the user has stepped back, so that the next ball follows the frame shown. */
let rewound = false;
/** The balls before each change, for taking it back. @type {number[][]} */
let past = [];

/** Returns the balls that the next would follow. */
const played = () => (rewound ? state.balls.slice(0, playback.frame.drawn) : state.balls);

/** Shows a whole draw, and leaves the user's balls as they are. @param {number[]} balls */
export function replay(balls) {
  [replayed, from, rewound] = [balls, state.view === "play" ? "here" : "start", false];
  update({ view: "play" });
  scrollTo(0, 0);
}

function endReplay() {
  replayed = undefined;
  update({});
}

async function addToLog() {
  if (film?.record) await logGame(film.record);
  show();
}

function showBalls() {
  const { drawn, reach = [] } = playback.frame;
  const [balls, before] = [replayed ?? state.balls, played()];
  let slot = 0;
  const nextSlot = () => {
    const ball = make("span", "ball", String(balls[slot] ?? ""));
    ball.classList.toggle("landed", slot < Math.min(drawn, balls.length));
    ball.classList.toggle("next", slot++ === before.length && !replayed);
    return ball;
  };
  one(view, "#tray").replaceChildren(
    ...(batches.length > 0 ? batches : [balls.length + 1]).map((size) => {
      const batch = make("li");
      batch.append(...Array.from({ length: size }, nextSlot));
      return batch;
    }),
  );
  const closed = replayed !== undefined || before.length >= slot;
  wheel.forEach((key, i) => {
    // Unlike a disabled button, this one keeps the keyboard's focus.
    key.ariaDisabled = String(closed || before.includes(i + 1));
    key.classList.toggle("reach", reach.includes(i + 1));
  });
  button(view, "#draw").disabled = closed;
  button(view, "#take-back").disabled = replayed !== undefined || state.balls.length + past.length === 0;
  button(view, "#restart").disabled = replayed !== undefined || state.balls.length === 0;
}

function show() {
  const { phase, drawn, caption, won } = playback.frame;
  view.classList.toggle("behind", !film);
  one(view, "#caption").textContent = film ? caption : "";
  one(view, "#won").textContent = film ? won : "…";
  showBalls();
  if (film && (phase === "rest" || phase === "landed")) odds.show({ card: state.card, balls: film.balls.slice(0, drawn), map: why.wanted && !replayed }, film.warnings);
  else if (failure) odds.hide();
  else odds.expire();
  showAdvice();
}

function showAdvice() {
  readout.showStep(film?.record && !replayed ? "log" : "balls");
  const warnings = lines("warning", ...(film?.warnings ?? []));
  const nextBall = lines("prompt", film ? phrase("next-ball").replace("#", String(played().length + 1)) : "");
  const aboutMap = lines("hint", warnings.length < 2 ? (why.map?.note ?? "") : "");
  if (failure) readout.show(lines("fault", failure), { label: phrase("retry"), run: ask });
  else if (replayed) readout.show(warnings, { label: phrase("end-replay"), run: endReplay });
  else if (!film?.record) readout.show([...(warnings.length > 0 ? warnings : nextBall), ...aboutMap]);
  else if (isLogged(film.record)) readout.show([...warnings, ...lines("hint", phrase("logged"))], { label: phrase("next-card"), run: startCard });
  else readout.show(warnings, { label: phrase("add-to-log"), run: addToLog });
}

/** @param {string} problem why the card cannot be played, if it cannot */
function showPlayable(problem) {
  one(view, ".panel").hidden = Boolean(problem);
  one(view, "#unplayable").hidden = !problem;
  one(view, "#unplayable .problem").textContent = problem;
}

/** @param {Failure} reason which names a field only if the card is at fault */
function fail({ error, field }) {
  [film, failure] = [undefined, error];
  showPlayable(field ? error : "");
  show();
}

function ask() {
  [film, failure] = [undefined, ""];
  show();
  void asker.ask({ card: state.card, balls: replayed ?? state.balls }, (/** @type {Film} */ answer) => {
    [film, batches] = [answer, answer.batches];
    playback.load(answer.frames, from);
    from = "end";
    if (!replayed && answer.balls.length < state.balls.length) update({ balls: answer.balls });
  });
}

/** @param {number[]} balls @param {Start} start */
function setBalls(balls, start) {
  past.push(state.balls);
  [from, rewound] = [start, false];
  if (String(balls) === String(state.balls)) ask();
  else update({ balls });
}

function takeBack() {
  [from, rewound] = ["end", false];
  update({ balls: past.pop() ?? state.balls.slice(0, -1) });
}

function restart() {
  const { id, balls } = state;
  setBalls([], "end");
  toast(phrase("restarted"), () => state.id === id && setBalls(balls, "end"));
}

function drawAtRandom() {
  void asker.ask({ card: state.card, balls: played(), random: true }, (/** @type {Film} */ { balls }) => setBalls(balls, "here"));
}

/** @param {number} by */
function step(by) {
  rewound = film !== undefined && (rewound || by < 0);
  playback.step(by);
}

export function startPlay() {
  wheel.forEach((key, i) => key.addEventListener("click", () => key.ariaDisabled === "true" || setBalls([...played(), i + 1], "here")));
  onClick(view, "#draw", drawAtRandom);
  onClick(view, "#take-back", takeBack);
  onClick(view, "#restart", restart);
  onClick(view, "#back", () => step(-1));
  onClick(view, "#forward", () => step(1));
  onClick(view, "#run", () => {
    rewound = false;
    playback.runOrPause();
  });
  watch(() => {
    if (state.view === "play") return;
    [replayed, from] = [undefined, "end"];
    playback.pause();
    asker.cancel();
    odds.expire();
  });
  whileShown("play", () => [state.id, state.card], () => {
    [film, rewound, past] = [undefined, false, []];
    showPlayable("");
    playback.load([stillFrame(state.card)], "start");
  });
  whileShown("play", () => [state.id, state.card, replayed, state.balls], ask);
}
