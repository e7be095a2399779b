// The fields of gacha's form, as the page's state has them.

import { inputs, one, valueOf } from "../../web/page/core/dom.js";
import { state, update } from "../../web/page/core/state.js";

export const view = one(document, "#gacha");
export const fields = Object.fromEntries(inputs(view).map((input) => [input.name, input]));
export const defaults = Object.fromEntries(inputs(view).map((input) => [input.name, valueOf(input)]));

/** @param {string} name */
export const get = (name) => state.fields[`gacha.${name}`] ?? defaults[name];

/** Changes fields. Those back at their defaults are forgotten, so that no link carries them. @param {Record<string, string>} changes */
export function set(changes) {
  const all = { ...state.fields };
  for (const [name, value] of Object.entries(changes)) {
    if (value === defaults[name]) delete all[`gacha.${name}`];
    else all[`gacha.${name}`] = value;
  }
  update({ fields: all });
}
