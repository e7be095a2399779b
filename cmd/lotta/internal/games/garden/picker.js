// Bingo Garden's picker: four FREE cells, five hits, the turn that was made, and the last three hits.
// It starts with no card, as advice is right only for the cells that the screen shows.

import { buttons, one, onClick, press } from "../../web/page/core/dom.js";
import { Picker, toggled } from "../../web/page/core/picker.js";
import { toast } from "../../web/page/core/toast.js";

const [FREE_CELLS, TURN_AFTER, BALLS, CENTRE] = [4, 5, 8, 13];
const RING = [7, 8, 9, 14, 19, 18, 17, 12]; // clockwise
const FREED_BY_CENTRE = [8, 12, 14, 18];
/** The card that the page once began with. An address with hits and no FREE cells was made on it. */
const FORMER_CARD = [3, 5, 9, 11];

const picker = new Picker("garden", { newGame: { hit: "", turn: "" }, newCard: { free: "" }, lists: ["hit", "free"] });
const { view } = picker;
const [cells, turns] = [buttons(view, "[data-cell]"), buttons(view, "[data-turn]")];

const free = () => picker.list("free");
/** Returns the cells that are hit, as the ring stands now. */
const hit = () => picker.list("hit");
/** Returns the steps clockwise that the player has turned, if they have said. */
const turn = () => (hit().length >= TURN_AFTER ? picker.get("turn") : "");
const isPlacing = () => free().length < FREE_CELLS;

/** Returns what the player is asked for, which is the name of a hint. */
function stage() {
  if (isPlacing()) return free().length === 0 && hit().length > 0 ? "card" : "free";
  if (hit().length < TURN_AFTER) return "hits";
  if (hit().length === TURN_AFTER && !turn()) return "turn";
  return hit().length < BALLS ? "rest" : "over";
}

/** @param {number} cell */
function tap(cell) {
  if (isPlacing()) return picker.set(cell === CENTRE ? {} : { free: toggled(free(), cell) });
  // A sixth hit means nothing until it is known where the other five went.
  if (!hit().includes(cell) && ["turn", "over"].includes(stage())) return toast(one(view, `[data-hint=${stage()}]`).textContent ?? "");
  picker.set({ hit: toggled(hit(), cell), turn: turn() });
}

/** Returns the steps clockwise from the ring as it stands to the turn of a key. @param {HTMLElement} key */
const stepsTo = (key) => (Number(key.dataset.turn) - (Number(turn()) || 0) + RING.length) % RING.length;

/** @param {HTMLElement} key */
function makeTurn(key) {
  const turned = hit().map((cell) => (RING.includes(cell) ? RING[(RING.indexOf(cell) + stepsTo(key)) % RING.length] : cell));
  picker.set({ hit: turned, turn: key.dataset.turn ?? "" });
}

function draw() {
  const shownFree = [CENTRE, ...free(), ...(hit().includes(CENTRE) && !isPlacing() ? FREED_BY_CENTRE : [])];
  cells.forEach((key, i) => {
    key.classList.toggle("free", shownFree.includes(i + 1));
    key.classList.toggle("offered", stage() === "card" && FORMER_CARD.includes(i + 1));
    press(key, hit().includes(i + 1));
  });
  for (const key of turns) {
    key.disabled = isPlacing() || hit().length !== TURN_AFTER;
    press(key, key.dataset.turn === turn());
    // The captions count from the ring as it stands, and the keys from where it stood.
    one(key, "span").dataset.caption = `turn-${stepsTo(key)}`;
    one(key, "small").dataset.caption = `best-${stepsTo(key)}`;
  }
  for (const hint of view.querySelectorAll("[data-hint]")) hint.toggleAttribute("hidden", hint.getAttribute("data-hint") !== stage());
}

cells.forEach((key, i) => key.addEventListener("click", () => tap(i + 1)));
for (const key of turns) key.addEventListener("click", () => makeTurn(key));
onClick(view, ".accept-card", () => picker.set({ free: FORMER_CARD }));
picker.start({ draw, question: () => (isPlacing() ? undefined : { free: free().join(","), hit: hit().join(",") }) });
