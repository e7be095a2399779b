// Bingo Balloon's picker: the +FREE cells, five hits, and then any placing of the player's own beside the best ones.

import { buttons, onClick, press } from "../../web/page/core/dom.js";
import { Picker, toggled } from "../../web/page/core/picker.js";

const [MAX_PLUS, PLACE_AFTER] = [3, 5];

const picker = new Picker("balloon", { newGame: { hit: "", place: "" }, newCard: { plus: "", ready: "" }, lists: ["place", "hit", "plus"] });
const { view } = picker;
const [cells, ranks] = [buttons(view, "[data-cell]"), buttons(view, "[data-rank]")];

const plus = () => picker.list("plus");
const hit = () => picker.list("hit");
const own = () => (hit().length === PLACE_AFTER ? picker.list("place") : []);
const position = () => `${plus()} ${hit()}`;

/** The best placings that were heard last. They stay drawn while the player tries others in the same position. */
let advice = { position: "", placings: /** @type {number[][]} */ ([]) };
const placings = () => (advice.position === position() ? advice.placings : []);

/** Returns what the player is asked for, which is the name of a hint. */
function stage() {
  if (hit().length === 0 && plus().length < MAX_PLUS && !picker.get("ready")) return "plus";
  if (hit().length < PLACE_AFTER) return "hits";
  return own().length > 0 ? "own" : "place";
}

/** @param {number} cell */
function tap(cell) {
  if (stage() === "plus") return picker.set({ plus: toggled(plus(), cell) });
  if (stage() === "hits") return picker.set({ hit: toggled(hit(), cell), place: "", ready: "true" });
  // With every FREE placed, a tap moves the one that was placed first.
  const frees = 1 + plus().filter((other) => hit().includes(other)).length;
  picker.set({ place: toggled(own(), cell).slice(-frees) });
}

/** @param {Iterable<Element>} diamond its cells @param {Record<string, number[]>} marks the cells that have each class */
function mark(diamond, marks) {
  [...diamond].forEach((cell, i) => {
    for (const [name, marked] of Object.entries(marks)) cell.classList.toggle(name, marked.includes(i + 1));
  });
}

/** @param {number[]} placing */
const isOwn = (placing) => placing.length === own().length && placing.every((cell) => own().includes(cell));

function draw() {
  mark(cells, { plus: plus(), hit: hit(), free: placings()[0] ?? [], own: own() });
  const chosen = { plus, hits: hit, place: own, own }[stage()]();
  cells.forEach((key, i) => press(key, chosen.includes(i + 1)));
  ranks.forEach((key, i) => {
    const placing = placings().at(i);
    key.disabled = !placing;
    press(key, placing !== undefined && isOwn(placing));
    mark(key.querySelectorAll("i"), { hit: placing ? hit() : [], free: placing ?? [] });
  });
  for (const hint of view.querySelectorAll("[data-hint]")) hint.toggleAttribute("hidden", hint.getAttribute("data-hint") !== stage());
}

/** @param {Record<string, string>} captions */
function captioned(captions) {
  const lists = ranks.map((key) => captions[`cells-${key.dataset.rank}`]).filter(Boolean);
  advice = { position: position(), placings: lists.map((list) => list.split(" ").map(Number)) };
  draw();
}

cells.forEach((key, i) => key.addEventListener("click", () => tap(i + 1)));
ranks.forEach((key, i) => key.addEventListener("click", () => picker.set({ place: isOwn(placings()[i]) ? "" : placings()[i] })));
onClick(view, ".end-plus", () => picker.set({ ready: "true" }));
picker.start({ draw, captioned, question: () => ({ plus: plus().join(",") || "none", hit: hit().join(","), place: own().join(",") }) });
