// A view that is a game's form and its report, which follows the typing.

import { button, fill, inputs, one } from "./dom.js";
import { Report } from "./report.js";
import { Asker } from "./server.js";
import { state, updateFields, whileShown } from "./state.js";

/** @import { Failure } from "./server.js" */

const ASK_AFTER = 150;

/**
 * @param {string} game the name of the view and of its route
 * @param {() => Record<string, string>} [picked] the values of the fields that the game's picker stands for
 */
export function startForm(game, picked = () => ({})) {
  const view = one(document, `#${game}`);
  const [report, problem, retry, fields] = [new Report(view), one(view, ".problem"), button(view, ".retry"), inputs(view)];
  const defaults = fields.map((field) => field.value);
  const typed = () => Object.fromEntries(fields.map(({ name }, i) => [name, state.fields[`${game}.${name}`] ?? defaults[i]]));
  const values = () => ({ ...typed(), ...picked() });

  /** Shows an error under its field, or else at the top. @param {Failure} failure */
  function complain({ error, field: name }) {
    problem.textContent = error;
    (fields.find((field) => field.name === name)?.closest(".field") ?? one(view, ".readout")).after(problem);
    for (const field of fields) field.ariaInvalid = String(field.name === name);
    retry.hidden = !error || Boolean(name);
    if (error) report.clear();
  }
  const asker = new Asker(game, complain);

  /** @param {{report?: string, warnings?: string[], captions?: Record<string, string>}} answer */
  function hear(answer) {
    complain({ error: "" });
    if (answer.report) report.show(answer.report, answer.warnings ?? []);
    for (const [name, text] of Object.entries(answer.captions ?? {})) one(view, `[data-caption=${name}]`).textContent = text;
  }

  function ask() {
    for (const field of fields) fill(field, values()[field.name]);
    for (const caption of view.querySelectorAll("[data-caption]")) caption.replaceChildren();
    report.expire();
    // Typing may go on, but a tap is whole.
    void asker.ask(values(), hear, fields.some((field) => field === document.activeElement) ? ASK_AFTER : 0);
  }

  for (const field of fields) field.addEventListener("input", () => updateFields({ [`${game}.${field.name}`]: field.value }));
  retry.addEventListener("click", ask);
  whileShown(game, values, ask);
}
