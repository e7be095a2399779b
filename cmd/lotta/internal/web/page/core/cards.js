// The user's cards, each kept under a key of its own, so that tabs and damage cannot cost the others.

import { readAddress, writeAddress } from "./address.js";
import { isBlank, nextOpen, shapeOf } from "./draft.js";
import { readStored, removeStored, storedNames, writeStored } from "./storage.js";

/** @import { Draft, Shape } from "./draft.js" */
/**
 * @typedef {object} Entry a card, and where its user is with it
 * @property {string} id
 * @property {Draft} card
 * @property {number[]} balls
 * @property {number} cursor the cell that is entered next; the number of cells is past the end
 * @property {number | undefined} filled the cell just filled, to which a number or kind goes
 */
/** @typedef {{address: string, cursor: number, filled?: number, changed: number}} Stored */

/** @type {Draft[]} */
const examples = JSON.parse(document.body.dataset.examples ?? "");

/** Returns the card that a first visit to a game shows. @param {Shape} shape */
export const exampleOf = (shape) => examples.find((card) => shapeOf(card) === shape) ?? examples[0];

/** The address that was stored under each id when this tab last read or wrote it. @type {Map<string, string>} */
const seen = new Map();

/** Ids sort by age. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** @param {Pick<Entry, "card" | "balls">} entry */
export const addressOf = ({ card, balls }) => writeAddress({ card, balls });

/** Reports whether entry holds anything of the user's: it is neither blank nor the example. @param {Pick<Entry, "card" | "balls">} entry */
export function isUsersOwn({ card, balls }) {
  if (card.cells.every(isBlank)) return card.title !== "";
  // The example's title is in the language of the first visit.
  return addressOf({ card: { ...card, title: "" }, balls }) !== addressOf({ card: { ...exampleOf(shapeOf(card)), title: "" }, balls: [] });
}

/** @type {(value: unknown, card: Draft) => value is number} */
const isPlace = (value, card) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < card.cells.length;

/** @type {(id: string, stored?: unknown) => (Entry & {changed: number}) | undefined} */
export function loadCard(id, stored = readStored("localStorage", `card.${id}`)) {
  const { address, cursor, filled, changed } = /** @type {Partial<Stored>} */ (stored ?? {});
  const { card, balls } = readAddress(typeof address === "string" ? address : "");
  if (!card) return undefined;
  const place = { cursor: isPlace(cursor, card) ? cursor : nextOpen(card), filled: isPlace(filled, card) ? filled : undefined };
  return { id, card, balls, ...place, changed: new Date(Number(changed)).getTime() || 0 };
}

/** Returns the stored cards, the last changed first. @param {Shape} [shape] of the only game that is wanted */
export function storedCards(shape) {
  const cards = storedNames("card.").flatMap((id) => loadCard(id) ?? []).filter(({ card }) => !shape || shapeOf(card) === shape);
  cards.sort((a, b) => b.changed - a.changed);
  return cards;
}

/**
 * Returns the stored entry that has card and balls, or else a new one.
 * @type {(card: Draft, balls: number[]) => Entry}
 */
export function entryFor(card, balls) {
  const address = addressOf({ card, balls });
  const { id, cursor = nextOpen(card), filled } = storedCards(shapeOf(card)).find((stored) => addressOf(stored) === address) ?? {};
  if (id) seen.set(id, address);
  return { id: id ?? newId(), card, balls, cursor, filled };
}

/**
 * Stores entry and returns its id, which is a new one if another tab has changed the card too.
 * @param {Entry} entry
 */
export function store(entry) {
  const [address, old] = [addressOf(entry), loadCard(entry.id)];
  const overtaken = old && addressOf(old) !== seen.get(entry.id) && addressOf(old) !== address;
  if ((overtaken || !old) && address === seen.get(entry.id)) return entry.id; // another tab's change or deletion stands
  const id = overtaken ? newId() : entry.id;
  /** @type {Stored} */
  const stored = { address, cursor: entry.cursor, filled: entry.filled, changed: old && addressOf(old) === address ? old.changed : Date.now() };
  writeStored("localStorage", `card.${id}`, stored);
  seen.set(id, address);
  return id;
}

/** Drops a card that holds nothing of the user's, unless another tab has gone on with it. @param {string} id */
export function discard(id) {
  const old = loadCard(id);
  if (old && addressOf(old) === seen.get(id)) removeStored("localStorage", `card.${id}`);
}
