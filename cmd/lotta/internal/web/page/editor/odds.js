// The odds of a position: an estimate at once, and then the exact report.

import { Asker } from "../core/api.js";
import { button, one, onClick } from "../core/dom.js";
import { Report } from "../core/report.js";

/** @import { Draft } from "../core/draft.js" */
/** @import { Change, HeatMap, Why } from "./why.js" */
/** @typedef {{card: Draft, balls: number[], map: boolean, changes?: boolean}} Position with what is wanted beside its report */
/** @typedef {{stage: string, share: number, report?: string, picture?: string, top?: number[], clear?: number[], map?: HeatMap, changes?: Change[]}} News */

const ASK_AGAIN_AFTER = 400;

export class Odds {
  /** @type {Position | undefined} */
  #position;
  /** @type {News | undefined} */
  #news;
  /** @type {string[]} */
  #warnings = [];
  /** This is for one position only, as it takes seconds. */
  #detail = false;

  /** @param {HTMLElement} view @param {(balls: number[]) => void} replay @param {Why} why */
  constructor(view, replay, why) {
    this.view = view;
    this.why = why;
    this.root = one(view, ".odds");
    this.report = new Report(view);
    this.problem = one(this.root, ".problem");
    this.asker = new Asker("odds", ({ error }) => {
      this.report.clear();
      this.#enter("failed");
      this.problem.textContent = error;
    });
    onClick(view, ".cancel", () => {
      this.asker.cancel();
      this.#enter("cancelled");
      button(this.root, ".resume").focus();
    });
    onClick(view, ".resume, .retry", () => this.#start());
    onClick(view, ".replay-top", () => replay(this.#news?.top ?? []));
    onClick(view, ".replay-clear", () => replay(this.#news?.clear ?? []));
    onClick(view, ".detail", () => {
      this.#detail = true;
      this.#start();
    });
    this.#enter("none");
  }

  /**
   * @param {Position} position
   * @param {string[]} warnings to stand above its report
   * @param {number} [delay] in milliseconds
   */
  show(position, warnings, delay) {
    if (JSON.stringify(position) === JSON.stringify(this.#position)) return;
    this.#position = position;
    this.#warnings = warnings;
    this.#detail = false;
    this.#start(delay);
  }

  /** Stops the run, and withdraws figures that are no longer the position's. */
  expire() {
    this.asker.cancel();
    this.#position = undefined;
    this.report.expire();
    this.why.clear();
    if (this.root.dataset.stage !== "none") this.#enter("expired");
  }

  hide() {
    this.expire();
    this.report.clear();
    this.#enter("none");
  }

  /** @param {number} [delay] */
  #start(delay) {
    this.report.expire();
    this.why.clear();
    this.#enter("asking");
    this.#ask(false, delay);
  }

  /** @param {boolean} again @param {number} [delay] */
  #ask(again, delay) {
    const question = { ...this.#position, again, detail: this.#detail };
    void this.asker.ask(question, (/** @type {News} */ news) => this.#hear(news), delay);
  }

  /** @param {News} news */
  #hear(news) {
    if (news.map || news.changes) return this.why.hear(news);
    if (news.stage === "waiting") this.#ask(true, ASK_AGAIN_AFTER);
    for (const bar of this.view.querySelectorAll("progress")) bar.value = news.share;
    if (this.root.dataset.stage === "exact") return; // the count is the map's
    this.#news = news;
    if (news.report) this.report.show(news.report, this.#warnings, news.picture);
    this.#enter(news.stage);
    button(this.root, ".replay-top").hidden ||= !news.top;
    button(this.root, ".replay-clear").hidden ||= !news.clear;
    button(this.root, ".detail").hidden ||= !news.top || this.#detail;
  }

  /** @param {string} stage */
  #enter(stage) {
    this.root.dataset.stage = one(this.view, ".headline").dataset.stage = stage;
    this.problem.textContent = "";
    for (const part of this.view.querySelectorAll("[data-in]")) {
      part.toggleAttribute("hidden", !part.matches(`[data-in~=${stage}]`));
    }
  }
}
