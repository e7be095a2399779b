// Cards in and out: dealt, opened and saved.

import { Asker } from "../core/api.js";
import { one, onClick } from "../core/dom.js";
import { ownSettings, shapeOf } from "../core/draft.js";
import { download } from "../core/save.js";
import { state } from "../core/state.js";
import { toast } from "../core/toast.js";
import { edit, openCard } from "../core/undo.js";
import { openSaved } from "../log/backup.js";
import { takePicture } from "../photo/photo.js";

/** @import { Draft } from "../core/draft.js" */
/** @typedef {{card: Draft, notes?: string[]}} Reading */

// One byte past the limit of package api is enough for it to refuse a file.
const MOST_BYTES = (1 << 20) + 1;

const dialog = one(document, "#paste-dialog", HTMLDialogElement);

/** @param {{error: string}} failure */
function showError({ error }) {
  if (dialog.open) one(dialog, ".problem").textContent = error;
  else toast(error);
}

const [reader, dealer] = [new Asker("read", showError), new Asker("deal", showError)];

/** @type {Draft | undefined} */
let lastDealt;

/** @param {Reading} reading */
function takeDealt({ card }) {
  if (card.cells.length !== state.card.cells.length) return; // the user has turned to another game
  // Dealing again takes the place of an untouched deal, which would only clutter the user's list.
  const untouched = state.card === lastDealt && state.balls.length === 0;
  lastDealt = { ...card, settings: ownSettings(shapeOf(card)) };
  if (untouched) edit({ card: lastDealt });
  else openCard(lastDealt);
}

/** Opens a card file, a picture, or what the log has saved. @param {Blob} blob */
export async function openFile(blob) {
  if (blob.type.startsWith("image/")) {
    dialog.close();
    void takePicture(blob);
    return;
  }
  if (await openSaved(blob)) return;
  const name = blob instanceof File ? blob.name.replace(/\.\w+$/, "") : "";
  void reader.ask(blob.slice(0, MOST_BYTES), (/** @type {Reading} */ { card, notes = [] }) => {
    dialog.close();
    openCard({ ...card, title: card.title || name }, { view: "card", notes });
    scrollTo(0, 0);
  });
}

/** @param {string} text of one card or several @param {string} name without its extension */
export function saveFile(text, name) {
  // The mark tells Excel and old Notepad that this is UTF-8.
  download(new File(["\ufeff", text], `${name}.txt`, { type: "text/plain" }));
}

/**
 * Has the button with an id choose a file, through the input beside it.
 * @param {string} id
 * @param {(file: File) => unknown} open
 */
function startChooser(id, open) {
  const input = one(document, `#${id}-file`, HTMLInputElement);
  onClick(document, `#${id}`, () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.length) open(input.files[0]);
    input.value = "";
  });
}

export function startFiles() {
  onClick(document, "#deal", () => dealer.ask({ cells: state.card.cells.length }, takeDealt));
  startChooser("open", openFile);
  startChooser("photo", takePicture);
  startChooser("pick", takePicture);
}
