// A view that is a small form and its report, which follows the typing.

import { fill, inputs, one, showReport } from "./dom.js";
import { Asker } from "./server.js";
import { state, updateFields, whileShown } from "./state.js";

const ASK_AFTER = 150;

/** @param {string} game the name of the view and of its route */
export function startForm(game) {
  const view = one(document, `#${game}`);
  const [report, problem, fields] = [one(view, ".report"), one(view, ".problem"), inputs(view)];
  const defaults = fields.map((field) => field.value);
  const values = () => Object.fromEntries(fields.map(({ name }, i) => [name, state.fields[`${game}.${name}`] ?? defaults[i]]));

  /** @param {{error: string, field?: string}} failure */
  function complain({ error, field: name }) {
    problem.textContent = error;
    for (const field of fields) field.ariaInvalid = String(field.name === name);
  }
  const asker = new Asker(game, complain);

  /** @param {{report: string}} answer */
  function hear(answer) {
    complain({ error: "" });
    showReport(report, answer.report);
  }

  one(view, "form").addEventListener("submit", (event) => event.preventDefault());
  for (const field of fields) field.addEventListener("input", () => updateFields({ [`${game}.${field.name}`]: field.value }));
  whileShown(game, values, () => {
    for (const field of fields) fill(field, values()[field.name]);
    report.classList.add("stale");
    void asker.ask(values(), hear, report.hasChildNodes() ? ASK_AFTER : 0);
  });
}
