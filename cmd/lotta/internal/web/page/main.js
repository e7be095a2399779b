// Starts the views, and switches between them.

import { writeAddress } from "./address.js";
import { buttons, one } from "./dom.js";
import { startEditor } from "./editor.js";
import { startForm } from "./form.js";
import { startPlay } from "./play.js";
import { state, update, watch } from "./state.js";

const tabs = buttons(document, "nav button");

watch(() => {
  if (!tabs.some((tab) => tab.dataset.view === state.view)) state.view = "card";
  for (const tab of tabs) {
    const current = tab.dataset.view === state.view;
    tab.ariaCurrent = current ? "page" : null;
    one(document, `#${tab.dataset.view}`).hidden = !current;
    if (current) document.title = `${(state.view === "card" && state.card.title) || tab.textContent} · lotta`;
  }
  one(document, "#language", HTMLAnchorElement).hash = writeAddress(state);
});
for (const link of buttons(document, "[data-view]")) link.addEventListener("click", () => update({ view: link.dataset.view }));

startEditor();
startPlay();
for (const view of document.querySelectorAll(".plain-form")) startForm(view.id);
// A picker starts its own form.
await Promise.all([...document.querySelectorAll(".picker-form")].map((view) => import(`./${view.id}.js`)));
update({});
