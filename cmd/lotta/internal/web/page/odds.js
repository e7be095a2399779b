// The odds of a position: an estimate at once, and then the exact report.

import { button, one, showReport } from "./dom.js";
import { Asker } from "./server.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {{card: Draft, balls: number[]}} Position */
/** @typedef {{stage: string, share: number, report?: string, top?: number[], clear?: number[]}} News */

const ASK_AGAIN_AFTER = 400;

export class Odds {
  /** @type {Position | undefined} */
  #position;
  /** @type {News | undefined} */
  #news;

  /** @param {HTMLElement} view @param {(balls: number[]) => void} replay */
  constructor(view, replay) {
    this.root = one(view, ".odds");
    this.report = one(this.root, ".report");
    this.problem = one(this.root, ".problem");
    this.asker = new Asker("odds", ({ error }) => {
      this.#enter("failed");
      this.problem.textContent = error;
    });
    button(this.root, ".cancel").addEventListener("click", () => {
      this.asker.cancel();
      this.#enter("cancelled");
      button(this.root, ".resume").focus();
    });
    button(this.root, ".resume").addEventListener("click", () => this.#ask(false));
    button(this.root, ".replay-top").addEventListener("click", () => replay(this.#news?.top ?? []));
    button(this.root, ".replay-clear").addEventListener("click", () => replay(this.#news?.clear ?? []));
  }

  /** @param {Position} position @param {number} [delay] */
  show(position, delay) {
    if (JSON.stringify(position) === JSON.stringify(this.#position)) return;
    this.#position = position;
    this.report.classList.add("stale");
    this.#enter("asking");
    this.#ask(false, delay);
  }

  /** Stops the run, and dims a report that is no longer the card's. */
  expire() {
    this.asker.cancel();
    this.#position = undefined;
    this.report.classList.add("stale");
    if (this.root.dataset.stage !== "none") this.#enter("expired");
  }

  hide() {
    this.expire();
    this.report.replaceChildren();
    this.#enter("none");
  }

  /** @param {boolean} again @param {number} [delay] */
  #ask(again, delay) {
    void this.asker.ask({ ...this.#position, again }, (/** @type {News} */ news) => this.#hear(news), delay);
  }

  /** @param {News} news */
  #hear(news) {
    this.#news = news;
    if (news.report) showReport(this.report, news.report);
    one(this.root, "progress", HTMLProgressElement).value = news.share;
    this.#enter(news.stage);
    button(this.root, ".replay-top").hidden ||= !news.top;
    button(this.root, ".replay-clear").hidden ||= !news.clear;
    if (news.stage === "waiting") this.#ask(true, ASK_AGAIN_AFTER);
  }

  /** @param {string} stage */
  #enter(stage) {
    this.root.dataset.stage = stage;
    this.problem.textContent = "";
    for (const part of this.root.querySelectorAll("[data-in]")) {
      part.toggleAttribute("hidden", !part.matches(`[data-in~=${stage}]`));
    }
  }
}
