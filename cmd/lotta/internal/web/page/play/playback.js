// Showing the frames of a game one after another, on Play's board.

import { one } from "../core/dom.js";
import { placesOf } from "../core/draft.js";
import { Board } from "../editor/board.js";

/** @import { Chest } from "../editor/board.js" */
/** @import { Cell, Draft } from "../core/draft.js" */
/**
 * @typedef {{phase: string, caption: string, drawn: number, cells: Cell[], marks: number[],
 *   falls?: number[], reach?: number[], chests: Chest[], won: string}} Frame
 * @typedef {"start" | "here" | "end"} Start where new frames are run from; "here" needs them to be the same so far
 */

/** How long each phase is shown, in milliseconds. @type {Record<string, number>} */
const PACE = { hit: 550, fire: 600, fall: 330, match: 380, drop: 500, rest: 650, landed: 0 };
const DROP_ROWS = 2;

/** Returns a frame to show until a card's own have come. @param {Draft} card @returns {Frame} */
export function stillFrame({ cells, chests }) {
  return { phase: "rest", caption: "", drawn: 0, cells, marks: [], chests: chests.map((width) => ({ width, base: "", open: false, times: 1 })), won: "" };
}

export class Playback {
  /** @type {Frame[]} */
  #frames = [];
  #index = 0;
  #timer = 0;

  /** @param {HTMLElement} view @param {() => void} onFrame called after each frame is shown */
  constructor(view, onFrame) {
    this.board = new Board(view);
    this.icon = one(view, "#run use", SVGUseElement);
    this.onFrame = onFrame;
  }

  get frame() {
    return this.#frames[this.#index];
  }

  /**
   * @param {Frame[]} frames
   * @param {Start} from
   */
  load(frames, from) {
    const here = this.#index + Number(this.frame?.phase === "rest");
    this.#frames = frames;
    this.#runFrom({ start: 0, here, end: Infinity }[from]);
  }

  /** @param {number} by frames */
  step(by) {
    this.pause();
    this.#show(this.#index + by);
  }

  runOrPause() {
    if (this.#timer) this.pause();
    else this.#runFrom((this.#index + 1) % this.#frames.length);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.icon.href.baseVal = "#icon-run";
  }

  /** @param {number} index */
  #runFrom(index) {
    this.pause();
    this.#show(index);
    if (this.#index === this.#frames.length - 1) return;
    this.#timer = setTimeout(() => this.#runFrom(this.#index + 1), PACE[this.frame.phase]);
    this.icon.href.baseVal = "#icon-pause";
  }

  /** @param {number} index */
  #show(index) {
    const onward = index === this.#index + 1;
    this.#index = Math.min(Math.max(index, 0), this.#frames.length - 1);
    const { board, frame } = this;
    board.grid.dataset.phase = frame.phase;
    board.show(frame.cells);
    board.mark("marked", frame.marks);
    board.mark("reach", placesOf(frame.cells, (cell) => frame.reach?.includes(cell.number)));
    board.showChests(frame.chests);
    if (onward && index === this.#index) {
      board.drop(frame.falls ?? frame.cells.map((_, i) => (frame.phase === "drop" && frame.marks.includes(i) ? DROP_ROWS : 0)));
    }
    this.onFrame();
  }
}
