// A view that is a game's form and its report, which follows the typing.

import { fill, inputs, one, showReport } from "./dom.js";
import { Asker } from "./server.js";
import { state, updateFields, whileShown } from "./state.js";

const ASK_AFTER = 150;

/**
 * @param {string} game the name of the view and of its route
 * @param {() => Record<string, string>} [picked] the values of the fields that the game's picker stands for
 */
export function startForm(game, picked = () => ({})) {
  const view = one(document, `#${game}`);
  const [report, problem, fields] = [one(view, ".report"), one(view, ".problem"), inputs(view)];
  const defaults = fields.map((field) => field.value);
  const typed = () => Object.fromEntries(fields.map(({ name }, i) => [name, state.fields[`${game}.${name}`] ?? defaults[i]]));
  const values = () => ({ ...typed(), ...picked() });

  /** @param {{error: string, field?: string}} failure */
  function complain({ error, field: name }) {
    problem.textContent = error;
    for (const field of fields) field.ariaInvalid = String(field.name === name);
  }
  const asker = new Asker(game, complain);

  /** @param {{report?: string, captions?: Record<string, string>}} answer */
  function hear(answer) {
    complain({ error: "" });
    if (answer.report) showReport(report, answer.report);
    // On a phone the report is out of sight, so a picker shows its first figure too.
    view.querySelector(".headline")?.replaceChildren(one(report, ".lead").cloneNode(true));
    for (const [name, text] of Object.entries(answer.captions ?? {})) one(view, `[data-caption=${name}]`).textContent = text;
  }

  for (const field of fields) field.addEventListener("input", () => updateFields({ [`${game}.${field.name}`]: field.value }));
  whileShown(game, values, () => {
    for (const field of fields) fill(field, values()[field.name]);
    report.classList.add("stale");
    void asker.ask(values(), hear, report.hasChildNodes() ? ASK_AFTER : 0);
  });
}
