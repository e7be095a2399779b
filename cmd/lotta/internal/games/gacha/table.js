// A pasted rate table, as a list to pick from. It is kept apart from the fields, which get only
// the picked rates. So no link carries it, and none that is opened replaces it.

import { Asker } from "../../web/page/core/api.js";
import { buttons, fill, make, one, onClick, press } from "../../web/page/core/dom.js";
import { watch, whileShown } from "../../web/page/core/state.js";
import { readStored, writeStored } from "../../web/page/core/storage.js";
import { get, set, view } from "./fields.js";

/** @import { Reading } from "../../web/page/core/api.js" */
/** @typedef {{rarity: string, name: string, rate: string, note: string, section: number, title: string}} Row */
/** @typedef {{rows: Row[], readings?: Reading[], rates: string, names: string, hit: string}} Listing */

const BLANK = { text: "", unit: "", readings: /** @type {Reading[]} */ ([]), section: 0, picks: /** @type {number[]} */ ([]), written: "", hit: "" };

const table = one(view, ".rate-table");
const [list, refusal] = [one(table, ".rows"), one(table, ".refusal")];
const [search, editor] = [one(table, "[type=search]", HTMLInputElement), one(table, "textarea", HTMLTextAreaElement)];

/** The table and the choices made in it. written is the fields that it last gave, and hit the top rarity's rate by it. */
let kept = { ...BLANK, .../** @type {object} */ (readStored("localStorage", "gacha-table")) };
if (typeof kept.text !== "string" || !Array.isArray(kept.picks) || !Array.isArray(kept.readings)) kept = BLANK;
/** @type {Row[]} */
let rows = [];

/** Reports whether the rates are the table's. They are not once a link has brought others. */
export const isTableInUse = () => kept.written === `${get("rates")}\n${get("names")}`;

/** Returns what the table says of the top rarity's rate, for a rule that needs it. */
export const tableHit = () => (isTableInUse() ? kept.hit : "");

/** @type {(change: Partial<typeof kept>, fields?: Record<string, string>) => void} */
function keep(change, fields = {}) {
  kept = { ...kept, ...change };
  writeStored("localStorage", "gacha-table", kept);
  set(fields);
}

/** Puts the table in use, with no rates until it answers. @param {Partial<typeof kept>} [change] */
const use = (change) => keep({ ...change, written: "\n" }, { rates: "", names: "", want: "", total: "", hit: "" });

/** @param {string} text */
export function pasteTable(text) {
  search.value = "";
  use({ ...BLANK, text });
}

/** @param {Listing} listing */
function hear({ rows: read, readings = kept.readings, rates, names, hit }) {
  if (JSON.stringify(read) !== JSON.stringify(rows)) list.replaceChildren(...(rows = read).map(rowKey));
  const isOwn = get("hit") !== "" && get("hit") !== kept.hit;
  const isAsked = !view.querySelector(".field[hidden] [name=hit]");
  keep({ readings, hit, written: `${rates}\n${names}` }, { rates, names, ...(isAsked && !isOwn && { hit }) });
}

/** @type {(row: Row, index: number) => HTMLElement} */
function rowKey({ rarity, name, rate, note }, index) {
  const key = Object.assign(make("button", rate ? "" : "doubt"), { disabled: Boolean(note) });
  key.append(make("i", "", rarity), make("span", "", name), make("b", "", rate), make("small", "", note));
  key.addEventListener("click", () => keep({ picks: kept.picks.includes(index) ? kept.picks.filter((i) => i !== index) : [...kept.picks, index] }));
  return key;
}

/**
 * Offers a button for each way to read the table, if there are several.
 * @template {string | number} Value
 * @param {string} selector
 * @param {Map<Value, string>} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
function offer(selector, options, chosen, choose) {
  one(table, selector).hidden = options.size < 2;
  const keys = [...options].map(([value, text]) => Object.assign(make("button", "", text), { ariaPressed: String(value === chosen), onclick: () => choose(value) }));
  one(table, `${selector} div`).replaceChildren(...keys);
}

/** Evens out case, width and kana. @param {string} text */
const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

function show() {
  table.hidden = !isTableInUse();
  one(view, ".typed").hidden = !table.hidden;
  one(view, ".resume").hidden = !table.hidden || !kept.text;
  if (table.hidden) return;
  const sections = new Map(rows.map(({ section, title }) => [section, title]));
  offer(".units", new Map(kept.readings.map(({ value, text }) => [value, text])), kept.unit, (unit) => keep({ unit }));
  offer(".sections", sections, kept.section, (section) => keep({ section, picks: [] }));
  fill(editor, kept.text);
  buttons(list, "button").forEach((key, i) => {
    key.hidden = (sections.size > 1 && rows[i].section !== kept.section) || !fold(`${rows[i].rarity} ${rows[i].name}`).includes(fold(search.value));
    press(key, kept.picks.includes(i) && !key.disabled);
  });
}

/** Picks the rows that show and can come, or drops every pick if those are all picked. */
function pickAll() {
  const shown = buttons(list, "button").flatMap((key, i) => (key.hidden || key.disabled || rows[i].rate === "0%" ? [] : [i]));
  keep({ picks: shown.every((i) => kept.picks.includes(i)) ? [] : [...new Set([...kept.picks, ...shown])] });
}

const asker = new Asker("table", ({ error }) => {
  refusal.textContent = error;
  hear({ rows: [], rates: "", names: "", hit: kept.hit });
});
const question = () => isTableInUse() && { text: kept.text, unit: kept.unit, box: get("box"), picks: kept.picks };
whileShown("gacha", question, () => {
  const asked = question();
  refusal.replaceChildren();
  if (asked) void asker.ask(asked, hear);
  else asker.cancel();
});
watch(show);
search.addEventListener("input", show);
editor.addEventListener("input", () => pasteTable(editor.value));
onClick(table, ".pick-all", pickAll);
onClick(table, ".leave", () => keep({ written: "" }, { names: "", ...(get("hit") === kept.hit && { hit: "" }) }));
onClick(view, ".resume", use);
