// A view that is a game's form and its report, which follows the typing.

import { Asker } from "./api.js";
import { button, fill, inputs, make, one, valueOf } from "./dom.js";
import { Report } from "./report.js";
import { state, updateFields, watch, whileShown } from "./state.js";

/** @import { Failure, Reading } from "./api.js" */
/** @typedef {{report?: string, picture?: string, estimate?: boolean, warnings?: string[], captions?: Record<string, string>, share?: number}} Answer */
/**
 * @typedef {object} Hooks a picker's part in its form
 * @property {() => Record<string, string> | undefined} [question] gives the fields that it stands for, or nothing while it is too early to ask
 * @property {(captions: Record<string, string>) => void} [captioned] hears the captions
 * @property {(name: string, value: string) => void} [edit] keeps what is typed into an input
 */

const ASK_AFTER = 150;

/** @param {string} game the name of the view and of its route @param {Hooks} [hooks] */
export function startForm(game, { question = () => ({}), captioned, edit = (name, value) => updateFields({ [`${game}.${name}`]: value }) } = {}) {
  const view = one(document, `#${game}`);
  const [report, problem, retry, fields] = [new Report(view), one(view, ".problem"), button(view, ".retry"), inputs(view)];
  const defaults = fields.map(valueOf);
  const typed = () => Object.fromEntries(fields.map(({ name }, i) => [name, state.fields[`${game}.${name}`] ?? defaults[i]]));

  // Only a game whose count takes seconds has these.
  const [badge, bar] = [view.querySelector(".headline .badge"), view.querySelector("progress")];
  let estimated = false;

  /** @param {boolean} estimate whether the report is one @param {number} [share] of the count, if that is under way */
  function label(estimate, share) {
    estimated = estimate;
    badge?.toggleAttribute("hidden", !estimate);
    bar?.toggleAttribute("hidden", share === undefined);
    bar?.setAttribute("value", String(share ?? 0));
  }

  /** @param {Reading} reading */
  const keyFor = ({ text, field, value }) => Object.assign(make("button", "", text), { onclick: () => edit(field, value) });

  /** Shows an error under its field, or else at the top, unless a picker has put its place in the readout. @param {Failure} failure */
  function showError({ error, field: name, readings = [] }) {
    problem.replaceChildren(...(error ? [make("div", "", error), ...readings.map(keyFor)] : []));
    if (!problem.closest(".readout")) (fields.find((field) => field.name === name)?.closest(".field") ?? one(view, ".readout")).after(problem);
    for (const field of fields) field.ariaInvalid = String(field.name === name);
    retry.hidden = !error || Boolean(name);
    if (error) label(estimated); // an estimate outlasts the failure of its count
    if (error && !estimated) report.clear();
  }
  const asker = new Asker(game, showError);

  /** @param {Answer} answer */
  function hear(answer) {
    showError({ error: "" });
    if (answer.report) report.show(answer.report, answer.warnings ?? [], answer.picture);
    if (!answer.captions) label(answer.report ? Boolean(answer.estimate) : estimated, answer.share);
    else captioned?.(answer.captions);
    for (const [name, text] of Object.entries(answer.captions ?? {})) one(view, `[data-caption=${name}]`).textContent = text;
  }

  function ask() {
    const [now, picked] = [typed(), question()];
    for (const field of fields) fill(field, now[field.name]);
    for (const caption of view.querySelectorAll("[data-caption]")) caption.replaceChildren();
    report.expire();
    label(false);
    if (!picked) {
      asker.cancel();
      showError({ error: "" });
      return report.clear();
    }
    // Typing may go on, but a tap is whole.
    void asker.ask({ ...now, ...picked }, hear, fields.some((field) => field === document.activeElement) ? ASK_AFTER : 0);
  }

  for (const field of fields) field.addEventListener("input", () => edit(field.name, valueOf(field)));
  retry.addEventListener("click", ask);
  whileShown(game, () => [typed(), question()], ask);
  watch(() => state.view === game || asker.cancel());
}
