// A view's report and, for a phone, on which that is out of sight, a copy of its leading figures.

import { icon, make, one, phrase } from "./dom.js";
import { savePNG } from "./save.js";

export class Report {
  #picture = "";
  #save = make("button", "save-picture", phrase("save-picture"));

  /** @param {HTMLElement} view */
  constructor(view) {
    this.body = one(view, ".report");
    this.headline = one(view, ".headline dl");
    this.warnings = one(view, ".warnings");
    this.#save.prepend(icon("picture"));
    this.#save.addEventListener("click", () => savePNG(this.#picture));
  }

  /**
   * @param {string} html the only markup that the page takes in; package api has escaped it
   * @param {string[]} warnings
   * @param {string} [picture] the report as SVG, for its button to save
   */
  show(html, warnings, picture = "") {
    this.warnings.replaceChildren(...warnings.map((warning) => make("li", "", warning)));
    this.body.innerHTML = html;
    this.#picture = picture;
    if (picture) this.body.prepend(this.#save);
    this.body.classList.remove("stale");
    this.headline.replaceChildren(...[...this.body.querySelectorAll(".lead")].map((figure) => figure.cloneNode(true)));
  }

  /** Withdraws the figures of earlier input. The report keeps its room, so that the page does not jump. */
  expire() {
    this.body.classList.add("stale");
    for (const figure of this.headline.querySelectorAll("dd")) figure.textContent = "…";
  }

  clear() {
    for (const part of [this.body, this.headline, this.warnings]) part.replaceChildren();
  }
}
