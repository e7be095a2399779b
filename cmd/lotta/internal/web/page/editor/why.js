// Why a card is good: the heat map on a view's board and balls and, in the editor, the single changes to try.

import { button, make, one, press } from "../core/dom.js";
import { savePNG } from "../core/save.js";
import { state } from "../core/state.js";
import { openCard } from "../core/undo.js";

/** @import { Draft } from "../core/draft.js" */
/** @typedef {{tiles: Record<string, {rate: string, heat: number}>, note: string, picture?: string}} HeatMap only an exact one has a picture */
/** @typedef {{name: string, gain: string, margin: string, card: Draft}} Change */

/** Opens the changed card beside the user's own, which stays as it is. @param {Change} change */
function tryChange({ name, card: { cells, chests } }) {
  const title = [state.card.title, name].filter(Boolean).join(" · ").slice(-200);
  openCard({ ...state.card, cells, chests, title, tried: true });
}

/** @param {Change} change */
function rowFor(change) {
  const row = make("button", "", change.name);
  row.append(make("b", "", change.gain), make("small", "", change.margin));
  row.addEventListener("click", () => tryChange(change));
  return row;
}

export class Why {
  /** @type {HeatMap | undefined} */
  map;

  /** @param {HTMLElement} view @param {() => void} onChange called when a map comes, or is turned on or off */
  constructor(view, onChange) {
    this.view = view;
    this.onChange = onChange;
    this.toggle = button(view, ".show-map");
    this.save = button(view, ".save-map");
    this.changes = view.querySelector(".changes");
    this.save.addEventListener("click", () => savePNG(this.map?.picture ?? ""));
    this.toggle.addEventListener("click", () => {
      press(this.toggle, !this.wanted);
      onChange();
    });
  }

  get wanted() {
    return this.toggle.ariaPressed === "true";
  }

  /** @param {{map?: HeatMap, changes?: Change[]}} news */
  hear({ map, changes }) {
    if (changes) this.changes?.replaceChildren(...changes.map(rowFor));
    if (!map) return;
    this.#paint(map);
    this.onChange();
  }

  clear() {
    this.changes?.replaceChildren();
    if (this.map) this.#paint(undefined);
  }

  /** @param {HeatMap | undefined} map */
  #paint(map) {
    this.map = map;
    this.view.classList.toggle("mapped", map !== undefined);
    this.save.hidden = !map?.picture;
    one(this.toggle, "progress").hidden = !map || Boolean(map.picture);
    for (const place of this.view.querySelectorAll("[data-pocket]")) {
      const tile = map?.tiles[place.getAttribute("data-pocket") ?? ""];
      place.querySelector("i")?.remove();
      place.setAttribute("data-heat", String(tile?.heat ?? ""));
      if (tile) place.append(make("i", "", (map?.picture ? "" : "≈") + tile.rate));
    }
  }
}
