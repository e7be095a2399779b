// Stardust's picker: one tap for each ball, which moves the form's fields on.

import { button, buttons, inputs, one, onClick } from "../../web/page/core/dom.js";
import { startForm } from "../../web/page/core/form.js";
import { updateFields } from "../../web/page/core/state.js";

const BALLS = 8;

const view = one(document, "#stardust");
const keys = buttons(view, "[data-fills]");
const takeBack = button(view, ".take-back");

/** The fields before each ball that was tapped. @type {Record<string, string>[]} */
let earlier = [];

const fields = () => Object.fromEntries(inputs(view).map(({ name, value }) => [`stardust.${name}`, value]));

/** @type {(name: string) => number} */
const number = (name) => parseInt(fields()[`stardust.${name}`].normalize("NFKC")) || 0;

/** @type {(past: typeof earlier, now: Record<string, string>) => void} */
function goTo(past, now) {
  earlier = past;
  takeBack.disabled = past.length === 0;
  updateFields(now);
}

for (const key of keys) {
  const numbers = Number(key.dataset.fills);
  key.addEventListener("click", () => {
    const ended = number("after") === BALLS;
    goTo([...earlier, fields()], {
      "stardust.open": String(Math.max(1, number("open") - Math.min(numbers, 1))),
      "stardust.double": String(Math.max(0, number("double") - Number(numbers === 2))),
      "stardust.game": String(Math.max(1, number("game")) + Number(ended)),
      "stardust.after": String(ended ? 1 : number("after") + 1),
    });
  });
}
onClick(view, ".take-back", () => goTo(earlier.slice(0, -1), earlier.at(-1) ?? {}));
onClick(view, ".start-again", () => goTo([], { ...earlier[0], "stardust.game": "", "stardust.after": "" }));
startForm("stardust", undefined, (captions) => {
  // The ball that fills the last cell wins, and leaves nothing to ask.
  for (const key of keys) key.disabled = !captions[`fills-${key.dataset.fills}`] || (key.dataset.fills !== "0" && number("open") === 1);
});
