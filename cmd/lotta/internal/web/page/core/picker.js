// What all pickers share. A picker keeps all that it knows in its game's fields, so a reload or a link
// loses nothing. Each change is a step that Undo takes back, even one by New game or New card.

import { gameOf } from "./address.js";
import { button, one } from "./dom.js";
import { startForm } from "./form.js";
import { state, update, watch } from "./state.js";
import { readStored, writeStored } from "./storage.js";

/** @import { Hooks } from "./form.js" */
/** @typedef {Record<string, string | number[]>} Change of fields, by their names without the game's */
/**
 * @typedef {object} Setup
 * @property {Change} newGame what New game sets
 * @property {Change} [newCard] what New card sets besides; without it there is no such key
 * @property {Change} [typed] what an edit of one of the form's inputs sets besides
 * @property {string[]} [lists] where no step is known, as after a link, Undo shortens the first of these that is not empty
 */

const DEPTH = 200;

/** Returns list with n if it lacks it, and else without. @type {(list: number[], n: number) => number[]} */
export const toggled = (list, n) => (list.includes(n) ? list.filter((other) => other !== n) : [...list, n]);

export class Picker {
  /** The game's fields before each step, and after the last. @type {string[]} */
  #trail;
  /** The input that was typed into last, as typing is one step. @type {string | undefined} */
  #typing;

  /** @param {string} game the name of its view, which has the template "picker-keys" @param {Setup} setup */
  constructor(game, setup) {
    this.game = game;
    this.setup = setup;
    this.view = one(document, `#${game}`);
    const stored = readStored("sessionStorage", `undo.${game}`);
    this.#trail = Array.isArray(stored) ? stored.map(String) : [];
  }

  /** @param {string} name @param {string} [start] what the field holds until it is set */
  get(name, start = "") {
    return state.fields[`${this.game}.${name}`] ?? start;
  }

  /** @param {string} name @param {string} [start] */
  list(name, start) {
    return this.get(name, start).split(".").filter(Boolean).map(Number);
  }

  /** Takes one step. @param {Change} change @param {string} [input] that is being typed into */
  set(change, input) {
    const [trail, emptied] = [this.#steps(), { ...this.setup.newGame, ...this.setup.newCard }];
    const fields = new URLSearchParams(trail.at(-1));
    for (const [name, value] of Object.entries(change)) {
      const key = `${this.game}.${name}`;
      // Any other field may have a start, which differs from nothing.
      if (value.length === 0 && emptied[name] === "") fields.delete(key);
      else fields.set(key, Array.isArray(value) ? value.join(".") : value);
    }
    if (String(fields) === trail.at(-1)) return;
    const goesOn = input !== undefined && input === this.#typing && trail.length > 1;
    this.#typing = input;
    this.#follow([...trail.slice(-DEPTH, goesOn ? -1 : undefined), String(fields)]);
  }

  /** Starts the keys and the form. @param {Hooks & {draw: () => void}} hooks draw shows the fields, after every change */
  start({ draw, ...hooks }) {
    const { newGame, newCard, typed } = this.setup;
    const [undoKey, gameKey, cardKey] = [".undo", ".new-game", ".new-card"].map((key) => button(this.view, `.picker-keys ${key}`));
    undoKey.addEventListener("click", () => this.#undo());
    gameKey.addEventListener("click", () => this.set(newGame));
    cardKey.addEventListener("click", () => this.set({ ...newGame, ...newCard }));
    cardKey.hidden = !newCard;
    watch(() => {
      undoKey.disabled = this.#steps().length < 2 && !this.#listToShorten();
      draw();
    });
    startForm(this.game, { ...hooks, edit: (name, value) => this.set({ ...typed, [name]: value }, name) });
  }

  #listToShorten() {
    return this.setup.lists?.find((name) => this.get(name));
  }

  /** Returns the trail, which begins afresh if the fields have changed without it, as by a link. */
  #steps() {
    const now = String(new URLSearchParams(Object.entries(state.fields).filter(([name]) => gameOf(name) === this.game)));
    return this.#trail.at(-1) === now ? this.#trail : [now];
  }

  #undo() {
    const [trail, name] = [this.#steps(), this.#listToShorten()];
    this.#typing = undefined;
    if (trail.length > 1) return this.#follow(trail.slice(0, -1));
    if (!name) return;
    this.set({ [name]: this.list(name).slice(0, -1) });
    this.#follow(this.#trail.slice(-1)); // or the next Undo would put it back
  }

  /** Keeps a trail, and turns to its end. @param {string[]} trail */
  #follow(trail) {
    this.#trail = trail;
    writeStored("sessionStorage", `undo.${this.game}`, trail);
    const others = Object.entries(state.fields).filter(([name]) => gameOf(name) !== this.game);
    update({ fields: Object.fromEntries([...others, ...new URLSearchParams(trail.at(-1))]) });
  }
}
