// The page's state as the part of its address after #. People share these, so the
// format is fixed: docs/serve.md describes it.

import { LETTERS, METEOR, SHAPES, blankDraft, isBeforeBet, placesOf, shapeOf, withoutKinds } from "./draft.js";

/** @import { Draft, Shape } from "./draft.js" */
/**
 * @typedef {object} Address
 * @property {string} [view]
 * @property {Draft} [card]
 * @property {number[]} balls
 * @property {Record<string, string>} fields the other games' inputs, by names such as "gacha.rates"
 */

const VERSION = "1";
const CARD_VIEWS = [...SHAPES.map(({ view }) => view), "play"];
const SETTINGS = ["odds", "all-clear", "blast", "meteor", "bombs", "red", "blue", "rainbow"];
// Chat programs end a link at the card file's signs, so kinds are letters here.
const KINDS = ["", "b", "r", "l"];

/** Returns the shape whose card a view shows, if it shows one. @param {string} [view] as an address names it */
export const shapeIn = (view) => (view === "play" ? METEOR : SHAPES.find((shape) => shape.view === view));

/** Returns the name of a view in an address, where the editor has one for each game. @type {(view?: string, card?: Draft) => string | undefined} */
export const viewName = (view, card) => (view === "card" && card ? shapeOf(card).view : view);

/** Undoes viewName. @param {string} name */
export const viewFor = (name) => (SHAPES.some(({ view }) => view === name) ? "card" : name);

/** Returns the game that a field belongs to, which is also its view. @param {string} name */
export const gameOf = (name) => name.split(".")[0];

/** @param {Partial<Address>} address */
export function writeAddress({ view, card, balls = [], fields = {} }) {
  const name = viewName(view, card);
  const parts = [["v", VERSION], ...(name ? [["view", name]] : []), ...Object.entries(fields), ...(card ? cardParts(card, balls, name) : [])];
  return `#${new URLSearchParams(parts)}`;
}

/**
 * Writes only what view shows, so that a link to one game carries nothing of another.
 * @param {Required<Address>} address
 */
export function writeLink({ view, card, balls, fields }) {
  if (shapeIn(view)) return writeAddress({ view, card, balls });
  return writeAddress({ view, fields: Object.fromEntries(Object.entries(fields).filter(([name]) => gameOf(name) === view)) });
}

/** @type {(card: Draft, balls: number[], view?: string) => string[][]} */
function cardParts(card, balls, view) {
  const shape = shapeOf(card);
  const game = shape === (shapeIn(view) ?? METEOR) ? [] : [["game", shape.game]];
  const cells = card.cells.map((cell) => LETTERS[cell.colour] + (cell.number || "") + KINDS[cell.kind]).join("");
  const optional = {
    title: card.title,
    ...card.settings,
    balls: balls.join("-"),
    unsure: placesOf(card.cells, (cell) => cell.unsure).join("-"),
    incomplete: card.incomplete ? "1" : "",
    proposed: card.proposed ? "1" : "",
    tried: card.tried ? "1" : "",
    "unsure-chests": card.unsureChests ? "1" : "",
    "before-bet": isBeforeBet(card) ? "true" : "",
  };
  // The chests come last: wherever an address is cut, they no longer fill the columns.
  return [...game, ["card", cells], ...Object.entries(optional).filter(([, value]) => value), ["chests", card.chests.join("")]];
}

/**
 * Reads as much as it can. The card of an address that was cut short is marked as incomplete.
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  const parts = new URLSearchParams(hash.slice(1));
  const view = SHAPES.find(({ game }) => game === parts.get("view"))?.view ?? parts.get("view") ?? undefined;
  // The cut may fall before the card, and even within the name of its view.
  const cardView = parts.has("v") ? CARD_VIEWS.find((name) => name.startsWith(view ?? "")) : undefined;
  const shown = shapeIn(cardView ?? view);
  const shape = SHAPES.find(({ game }) => game === parts.get("game")) ?? shown ?? METEOR;
  return {
    view: shown && shown !== shape ? shape.view : (cardView ?? view),
    card: parts.has("card") || cardView ? readCard(parts, shape) : undefined,
    balls: numbersIn(parts.get("balls")),
    fields: Object.fromEntries([...parts].filter(([name]) => name.includes("."))),
  };
}

/** @param {string | null} list */
const numbersIn = (list) => (list?.match(/\d{1,2}/g) ?? []).map(Number);

/** @type {(parts: URLSearchParams, shape: Shape) => Draft} */
function readCard(parts, shape) {
  const blank = blankDraft(shape);
  const unsure = numbersIn(parts.get("unsure"));
  const cells = [...(parts.get("card") ?? "").matchAll(/([.RPYGBX_])(\d{1,2})?([brl])?/g)].map(([, letter, number, kind], at) => ({
    colour: LETTERS.indexOf(letter),
    number: Number(number ?? 0),
    kind: shape.kinds ? KINDS.indexOf(kind ?? "") : 0,
    ...(unsure.includes(at) && { unsure: true }),
  }));
  const chests = (parts.get("chests")?.match(/[1-7]/g) ?? []).map(Number);
  const whole = chests.reduce((sum, width) => sum + width, 0) === shape.columns;
  const card = {
    title: parts.get("title") ?? "",
    cells: blank.cells.map((cell, i) => cells[i] ?? cell),
    chests: whole ? chests : blank.chests,
    settings: Object.fromEntries([...parts].filter(([name]) => SETTINGS.includes(name))),
    incomplete: !whole || parts.has("incomplete"),
    proposed: parts.has("proposed"),
    tried: parts.has("tried"),
    unsureChests: shape === METEOR && (!whole || parts.has("unsure-chests")),
  };
  // A card whose kinds are all written can still be asked for as it was seen before the bet.
  return parts.get("before-bet") === "true" && !isBeforeBet(card) ? withoutKinds(card) : card;
}
