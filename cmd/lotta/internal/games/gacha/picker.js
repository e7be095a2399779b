// Gacha's picker: a key for each rule, which adds that rule's fields and nothing else, and
// the rules in force, which stay beside the answer.

import { buttons, make, one, press } from "../../web/page/core/dom.js";
import { startForm } from "../../web/page/core/form.js";
import { watch } from "../../web/page/core/state.js";
import { defaults, fields, get, set, view } from "./fields.js";
import { isTableInUse, pasteTable, tableHit } from "./table.js";

const [headline, inForce, problem] = [one(view, ".headline dl"), one(view, ".in-force"), one(view, ".problem")];
const rules = buttons(view, "[data-rule]").map((key) => ({ key, names: key.dataset.rule?.split(" ") ?? [] }));

/** The rules that were chosen or edited, which show even while they are empty. @type {Set<string>} */
const opened = new Set();

/** @param {string} name */
const rowOf = (name) => one(view, `.field:has([name=${name}])`);

/** @param {string} name */
const isOn = (name) => get(name) !== "" || opened.has(name);

/** Returns the fields of the rules that are on, but for one. @param {string} [except] */
const needed = (except) => rules.flatMap(({ names }) => (isOn(names[0]) && names[0] !== except ? names : []));

/** @param {string[]} names of a rule's fields */
function toggle(names) {
  const [rule] = names;
  if (isOn(rule)) {
    for (const name of names) opened.delete(name);
    return set(Object.fromEntries(names.filter((name) => !needed(rule).includes(name)).map((name) => [name, ""])));
  }
  opened.add(rule);
  set({ [rule]: fields[rule].type === "checkbox" ? "true" : "", ...(names.includes("hit") && { hit: get("hit") || tableHit() }) });
  fields[rule].focus();
  rowOf(names.at(-1) ?? rule).scrollIntoView({ block: "nearest" });
}

/** Words a field that is set. @param {string} name */
function summary(name) {
  const [item, field] = [make("li", "", one(rowOf(name), "span").textContent ?? ""), fields[name]];
  const option = field instanceof HTMLSelectElement ? [...field.options].find(({ value }) => value === get(name)) : undefined;
  if (field.type !== "checkbox") item.append(" ", make("b", "", option?.text ?? get(name)));
  return item;
}

function show() {
  const optional = Object.keys(fields).filter((name) => rowOf(name).matches(".rules *"));
  for (const { key, names } of rules) press(key, isOn(names[0]));
  for (const name of optional) rowOf(name).hidden = !(isOn(name) || needed().includes(name)) || (name === "names" && isTableInUse());
  const given = ["copies", ...optional].filter((name) => get(name).trim() && name !== "names");
  inForce.replaceChildren(make("li", "goal", `${get("names")} ${get("rates")}`.trim()), ...given.map(summary));
  if (view.matches(".picking")) problem.replaceChildren(); // that there are no rates yet
  view.classList.toggle("picking", isTableInUse() && !get("rates"));
}

/** Takes several lines for a table. Other text replaces the example, and is not joined to it. @param {InputEvent} event */
function takePaste(event) {
  const text = event.data ?? event.dataTransfer?.getData("text") ?? "";
  if (/[\t\r\n]/.test(text.trim())) {
    event.preventDefault();
    pasteTable(text);
  } else if (text.length > 1 && event.cancelable && get("rates") === defaults.rates) {
    event.preventDefault();
    set({ rates: text.trim() });
  }
}

for (const slot of view.querySelectorAll("[data-fields]")) slot.prepend(...(slot.getAttribute("data-fields")?.split(" ") ?? []).map(rowOf));
one(view, ".headline").after(problem, inForce);
new MutationObserver(() => headline.classList.toggle("long", /\d{8}/.test(headline.textContent ?? ""))).observe(headline, { childList: true });
for (const { key, names } of rules) key.addEventListener("click", () => toggle(names));
for (const [name, field] of Object.entries(fields)) {
  field.addEventListener("input", () => opened.add(name));
  field.addEventListener("focus", () => "select" in field && !field.value.includes("\n") && field.select()); // one key must not wipe out a table
}
one(view, "[name=rates]").addEventListener("beforeinput", takePaste);
watch(show);
startForm("gacha");
// A question is in draws or in money.
fields.within.addEventListener("input", () => set({ budget: "" }));
fields.budget.addEventListener("input", () => set({ within: "" }));
