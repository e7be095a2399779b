// Drawing a board, for the editor and for play.

import { icon, make, one } from "../core/dom.js";
import { BLANK, EMPTY, LETTERS, ROWS } from "../core/draft.js";

/** @import { Cell } from "../core/draft.js" */
/** @typedef {{width: number, base: string, open: boolean, times: number}} Chest */

const SIGNS = ["", "*", ">", "<"];

export class Board {
  /** @type {HTMLElement[]} */
  cells = [];

  /** @param {HTMLElement} view */
  constructor(view) {
    this.grid = one(view, ".grid");
    this.chests = one(view, ".chests");
    this.view = view;
  }

  /** Makes the cells anew, in a number of columns. @param {number} columns */
  #lay(columns) {
    this.cells = Array.from({ length: columns * ROWS }, (_, i) => Object.assign(make("div", "cell"), { id: `${this.view.id}-${i}`, role: "gridcell" }));
    this.grid.replaceChildren();
    for (let first = 0; first < this.cells.length; first += columns) {
      this.grid.appendChild(Object.assign(make("div"), { role: "row" })).append(...this.cells.slice(first, first + columns));
    }
    this.view.style.setProperty("--columns", String(columns));
  }

  /** @param {(at: number) => void} action */
  onTap(action) {
    this.grid.addEventListener("click", ({ target }) => {
      const at = this.cells.findIndex((cell) => cell === target);
      if (at >= 0) action(at);
    });
  }

  /** @param {Cell[]} cells */
  show(cells) {
    if (cells.length !== this.cells.length) this.#lay(cells.length / ROWS);
    cells.forEach(({ colour, number, kind }, i) => {
      const name = LETTERS[colour] + (number || "") + SIGNS[kind];
      if (this.cells[i].ariaLabel === name) return;
      const piece = make("div", "piece");
      piece.dataset.colour = String(colour);
      if (number) piece.dataset.pocket = String(number);
      if (colour !== EMPTY && colour !== BLANK) piece.append(make("small", "", LETTERS[colour]));
      if (number || kind) {
        const label = piece.appendChild(make("b", "", String(number || "")));
        if (kind) label.append(icon(`kind-${kind}`));
      }
      this.cells[i].ariaLabel = name;
      this.cells[i].replaceChildren(piece);
    });
  }

  /** Gives a class to some cells and no others. @param {string} name @param {number[]} places */
  mark(name, places) {
    this.cells.forEach((cell, i) => cell.classList.toggle(name, places.includes(i)));
  }

  /** @param {Chest[]} chests */
  showChests(chests) {
    this.chests.replaceChildren(
      ...chests.map(({ width, base, open, times }) => {
        const chest = make("div", open ? "chest open" : "chest", base);
        chest.style.gridColumn = `span ${width}`;
        if (times > 1) chest.append(make("small", "", `x${times}`));
        return chest;
      }),
    );
  }

  /** Lets pieces fall into their cells. @param {number[]} rows for each cell, how far */
  drop(rows) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    rows.forEach((far, i) => {
      const from = `0 ${-far * this.cells[i].offsetHeight}px`;
      if (far) this.cells[i].firstElementChild?.animate({ translate: [from, "0 0"] }, { duration: 240, easing: "ease-in" });
    });
  }
}
