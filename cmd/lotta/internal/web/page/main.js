// Starts the views.

import { onClick } from "./core/dom.js";
import { startForm } from "./core/form.js";
import { startNavigation } from "./core/navigation.js";
import { startEditor } from "./editor/editor.js";
import { startPaste } from "./editor/paste.js";
import { startLog } from "./log/log.js";
import { startPlay } from "./play/play.js";

const showFirstView = startNavigation();
startEditor();
startPlay();
startLog();
startPaste();
for (const dialog of document.querySelectorAll("dialog")) onClick(dialog, "[value=close]", () => dialog.close());
for (const view of document.querySelectorAll(".plain-form")) startForm(view.id);
// A picker starts its own form.
await Promise.all([...document.querySelectorAll(".picker-form")].map((view) => import(`../../games/${view.id}/picker.js`)));
showFirstView();
