// Cards in and out: dealt, opened, pasted, dropped and saved. A picture is shown to copy from.

import { button, one } from "./dom.js";
import { moveTo } from "./entry.js";
import { Asker } from "./server.js";
import { state } from "./state.js";
import { edit } from "./undo.js";

/** @import { Draft } from "./draft.js" */

// One byte past the server's limit is enough for it to refuse a file.
const MOST_BYTES = (1 << 20) + 1;

/** @param {Event} event */
export const isForField = ({ target }) => target instanceof Element && target.closest("input:not([type=radio]), select, dialog") !== null;

/** @param {string} text */
export function saveCard(text) {
  // The mark tells Excel and old Notepad that this is UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `${state.card.title.slice(0, 60) || "card"}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLElement} view */
export function startFiles(view) {
  const notice = one(view, "#notice");
  const picker = one(view, "#file", HTMLInputElement);
  const dialog = one(view, "dialog", HTMLDialogElement);
  const text = one(dialog, "textarea", HTMLTextAreaElement);
  const screenshot = one(view, "#screenshot");
  const picture = one(screenshot, "img", HTMLImageElement);

  /** @param {{error: string}} failure */
  const complain = ({ error }) => void ((dialog.open ? one(dialog, ".problem") : notice).textContent = error);
  const [reader, dealer] = [new Asker("read", complain), new Asker("deal", complain)];

  /** @param {string} title for a card that has none */
  const take = (title) => (/** @type {{card: Draft, warnings: string[]}} */ { card, warnings }) => {
    dialog.close();
    edit({ ...card, title: card.title || title });
    moveTo(0);
    notice.textContent = warnings.join("\n");
  };

  /** @param {Blob} blob */
  function open(blob) {
    if (!blob.type.startsWith("image/")) {
      void reader.ask(blob.slice(0, MOST_BYTES), take(blob instanceof File ? blob.name.replace(/\.\w+$/, "") : ""));
      return;
    }
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(blob);
    screenshot.hidden = false;
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    if (!data || state.view !== "card" || (isForField(event) && data.files.length === 0)) return;
    event.preventDefault();
    // A spreadsheet offers its cells both as text and as a picture.
    const words = data.getData("text/plain");
    open(data.files.length > 0 && !words.includes("\n") ? data.files[0] : new Blob([words]));
  }

  button(view, "#deal").addEventListener("click", () => dealer.ask({}, take("")));
  button(view, "#open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) open(picker.files[0]);
    picker.value = "";
  });
  button(view, "#paste").addEventListener("click", () => {
    one(dialog, ".problem").textContent = "";
    dialog.showModal();
    text.select();
  });
  button(dialog, "[value=read]").addEventListener("click", () => open(new Blob([text.value])));
  button(dialog, "[value=close]").addEventListener("click", () => dialog.close());
  button(screenshot, "button").addEventListener("click", () => (screenshot.hidden = true));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  view.addEventListener("dragover", (event) => event.preventDefault());
}
