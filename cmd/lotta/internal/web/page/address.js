// The page's state as the part of its address after #. People share these, so the
// format is fixed: docs/serve.md describes it.

import { BLANK, CELLS, COLUMNS, LETTERS, blankDraft, plain } from "./draft.js";

/** @import { Draft } from "./draft.js" */
/**
 * @typedef {object} State
 * @property {string} view
 * @property {Draft} card
 * @property {number[]} balls
 * @property {Record<string, string>} fields the other games' inputs, by names such as "gacha.rates"
 */

const VERSION = "1";
const SETTINGS = ["odds", "all-clear", "blast", "meteor"];
// Chat programs end a link at the card file's signs, so kinds are letters here.
const KINDS = ["", "b", "r", "l"];

/** @param {State} state */
export function writeAddress({ view, card, balls, fields }) {
  const cells = card.cells.map((cell) => LETTERS[cell.colour] + (cell.number || "") + KINDS[cell.kind]).join("");
  const optional = Object.entries({ title: card.title, ...card.settings, balls: balls.join("-") }).filter(([, value]) => value);
  const parts = [["v", VERSION], ["view", view], ["card", cells], ["chests", card.chests.join("")], ...optional, ...Object.entries(fields)];
  return `#${new URLSearchParams(parts)}`;
}

/**
 * Reads as much as it can: the cells of an address that was cut short stay blank.
 * @param {string} hash
 * @param {Draft} fallback for an address without a card
 * @returns {State}
 */
export function readAddress(hash, fallback) {
  const parts = new URLSearchParams(hash.slice(1));
  return {
    view: parts.get("view") ?? "card",
    card: parts.has("card") ? readCard(parts) : fallback,
    balls: (parts.get("balls")?.match(/\d{1,2}/g) ?? []).map(Number),
    fields: Object.fromEntries([...parts].filter(([name]) => name.includes("."))),
  };
}

/** @param {URLSearchParams} parts @returns {Draft} */
function readCard(parts) {
  const cells = [...(parts.get("card") ?? "").matchAll(/([.RPYGBX_])(?:(\d{1,2})([brl]))?/g)].map(([, letter, number, kind]) => ({
    colour: LETTERS.indexOf(letter),
    number: Number(number ?? 0),
    kind: KINDS.indexOf(kind ?? ""),
  }));
  const chests = (parts.get("chests")?.match(/[1-7]/g) ?? []).map(Number);
  return {
    title: parts.get("title") ?? "",
    cells: Array.from({ length: CELLS }, (_, i) => cells[i] ?? plain(BLANK)),
    chests: chests.reduce((sum, width) => sum + width, 0) === COLUMNS ? chests : blankDraft().chests,
    settings: Object.fromEntries([...parts].filter(([name]) => SETTINGS.includes(name))),
  };
}
