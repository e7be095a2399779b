// The strip above a board: the step of the game, a few short lines, and at most one thing to do about them.
// Its height is fixed, so that the board never moves under a finger.

import { button, make, one } from "./dom.js";

/** @typedef {{text: string, tone: "fault" | "warning" | "prompt" | "hint"}} Line */
/** @typedef {{label: string, run?: () => void}} Action without run, its button is disabled */
/** @typedef {"card" | "chests" | "bet" | "reveal" | "balls" | "log"} Step */

/** @type {(tone: Line["tone"], ...texts: string[]) => Line[]} */
export const lines = (tone, ...texts) => texts.filter(Boolean).map((text) => ({ text, tone }));

export class Readout {
  #shown = "";
  /** @type {Action | undefined} */
  #action;

  /** @param {HTMLElement} view */
  constructor(view) {
    this.root = one(view, ".readout");
    this.steps = view.querySelectorAll(".steps li");
    this.text = one(view, ".readout .lines");
    this.button = button(view, ".readout .action");
    this.button.addEventListener("click", () => this.#action?.run?.());
  }

  /** @param {Step} step */
  showStep(step) {
    this.root.dataset.step = step;
    for (const item of this.steps) item.ariaCurrent = item.matches(`[data-name=${step}]`) ? "step" : null;
  }

  /** @param {Line[]} content @param {Action} [action] */
  show(content, action) {
    this.#action = action;
    Object.assign(this.button, { hidden: !action, disabled: !action?.run, textContent: action?.label ?? "" });
    // A screen reader says the lines again whenever they are replaced.
    if (this.#shown === JSON.stringify(content)) return;
    this.#shown = JSON.stringify(content);
    this.text.replaceChildren(...content.map(({ text, tone }) => make("p", tone, text)));
  }
}
