// What is pasted or dropped: a link, a card's text or a file.

import { one, onClick } from "../core/dom.js";
import { openLink } from "../core/navigation.js";
import { state } from "../core/state.js";
import { openFile } from "./files.js";

const dialog = one(document, "#paste-dialog", HTMLDialogElement);
const box = one(dialog, "textarea", HTMLTextAreaElement);

const FIELDS = "input, select, textarea";

/**
 * Reports whether keys and pasted text belong to a field or a dialog. It goes by the
 * focus, since Firefox aims a paste at the last selection, even in a closed dialog.
 */
export const isForField = () => document.querySelector("dialog[open]") !== null || (document.activeElement?.matches(FIELDS) ?? false);

/** Returns the part from # of a link to this page, wherever it is served, amid any other words. @param {string} text */
const linkIn = (text) => text.match(/(?:^|https?:\/\/[^\s#]*)(#(?:v|view|card)=[!-~]*)/)?.[1];

/** @param {string} text */
function openText(text) {
  const link = linkIn(text.trim());
  if (!link) return openFile(new Blob([text]));
  dialog.close();
  openLink(link);
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 * @param {boolean} inField whether it lands in a field, which keeps any text
 */
function receive(event, data, inField) {
  const text = data?.getData("text/plain") ?? "";
  const file = data?.files[0];
  if (text ? inField : !file) return;
  if (state.view !== "card" && !linkIn(text.trim())) return;
  event.preventDefault();
  // A spreadsheet offers its cells as a picture too, and a copied file comes with its name.
  if (file && !/[\t\n]/.test(text) && !linkIn(text)) openFile(file);
  else openText(text);
}

export function startPaste() {
  onClick(document, "#paste", () => {
    one(dialog, ".problem").textContent = "";
    dialog.showModal();
    box.select();
  });
  onClick(dialog, "[value=read]", () => openText(box.value));
  dialog.addEventListener("close", () => getSelection()?.removeAllRanges());
  addEventListener("paste", (event) => receive(event, event.clipboardData, isForField()));
  addEventListener("drop", (event) => receive(event, event.dataTransfer, event.target instanceof Element && event.target.matches(FIELDS)));
  one(document, "#card").addEventListener("dragover", (event) => event.preventDefault());
}
