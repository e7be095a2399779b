// Starts the views.

import { onClick } from "./dom.js";
import { startEditor } from "./editor.js";
import { startForm } from "./form.js";
import { startLog } from "./log.js";
import { startNavigation } from "./navigation.js";
import { startPaste } from "./paste.js";
import { startPlay } from "./play.js";

const showFirstView = startNavigation();
startEditor();
startPlay();
startLog();
startPaste();
for (const dialog of document.querySelectorAll("dialog")) onClick(dialog, "[value=close]", () => dialog.close());
for (const view of document.querySelectorAll(".plain-form")) startForm(view.id);
// A picker starts its own form.
await Promise.all([...document.querySelectorAll(".picker-form")].map((view) => import(`./${view.id}.js`)));
showFirstView();
