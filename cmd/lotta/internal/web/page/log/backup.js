// Saving all that the user has in one file, and opening such a file or the card files of a day.

import { Asker } from "../core/api.js";
import { addressOf, isUsersOwn, loadCard, newId, storedCards } from "../core/cards.js";
import { one, onClick, phrase } from "../core/dom.js";
import { download } from "../core/save.js";
import { update } from "../core/state.js";
import { isAllKept, readStored, storedNames, watchStored, writeStored } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { restorePicture, storedPictures } from "../photo/picture-store.js";
import { isoDate } from "./format.js";
import { FIRST_DAY, currentDay, gamesOf, loadGame, loggedGames, saveGame, startDay } from "./logbook.js";

/** @import { Corners } from "../photo/straighten.js" */
/** @import { Game } from "./logbook.js" */
/**
 * @typedef {object} Backup
 * @property {number} lotta the version of the format
 * @property {Record<string, unknown>} stored all of localStorage, by its names
 * @property {Record<string, {version: 1, jpeg: string, corners: Corners}>} pictures in base64, by their cards' ids
 */

const VERSION = 1;
// Package api refuses a file that is past its limit by one byte.
const MOST_BYTES = (1 << 20) + 1;

const reader = new Asker("games", () => {}); // whoever opens the file next says what is wrong with it

/** Asks the browser not to clear its storage. Some ask the user, so call it when there is something to keep. */
export const askToPersist = () => navigator.storage?.persist();

/** Resolves to whether a day has ended that is in no backup, in a browser that may clear it. */
export async function isBackupDue() {
  const [saved, day] = [Number(readStored("localStorage", "saved") ?? -1), currentDay()];
  return loggedGames().some((game) => game.day !== day && game.changed > saved) && !(await navigator.storage?.persisted());
}

const markSaved = () => writeStored("localStorage", "saved", Date.now());

/** @param {ArrayBuffer} bytes */
const toBase64 = (bytes) => btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

async function saveBackup() {
  const stored = storedNames("").map((name) => [name, readStored("localStorage", name)]);
  const pictures = (await storedPictures()).map(([id, picture]) => [id, { ...picture, jpeg: toBase64(picture.jpeg) }]);
  /** @type {Backup} */
  const backup = { lotta: VERSION, stored: Object.fromEntries(stored), pictures: Object.fromEntries(pictures) };
  // Phones pass text files between apps more readily than JSON.
  download(new File([JSON.stringify(backup)], `lotta-backup-${isoDate(Date.now())}.txt`, { type: "text/plain" }));
  markSaved();
}

/**
 * Stores those of a backup's games or cards that are new here, or were changed later than their copies here. It returns their ids.
 * @template {{changed: number}} T
 * @param {Backup["stored"]} stored
 * @param {string} start of their names
 * @param {(id: string, stored?: unknown) => T | undefined} load
 * @param {(entry: T) => boolean} isNew given that nothing here has its id
 */
function merge(stored, start, load, isNew) {
  const ids = Object.keys(stored).filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
  const later = ids.filter((id) => {
    const [theirs, ours] = [load(id, stored[start + id]), load(id)];
    return theirs && (ours ? theirs.changed > ours.changed : isNew(theirs));
  });
  for (const id of later) writeStored("localStorage", start + id, stored[start + id]);
  return later;
}

/** @param {Backup} backup */
function restore({ stored, pictures }) {
  const [records, addresses] = [new Set(loggedGames().map(({ record }) => record)), new Set(storedCards().map(addressOf))];
  if (gamesOf(currentDay()).length === 0) startDay(String(stored.day ?? FIRST_DAY));
  const games = merge(stored, "log.", loadGame, ({ record }) => !records.has(record));
  const cards = merge(stored, "card.", loadCard, (entry) => isUsersOwn(entry) && !addresses.has(addressOf(entry)));
  for (const id of cards.filter((card) => pictures[card])) {
    void restorePicture(id, { ...pictures[id], jpeg: Uint8Array.from(atob(pictures[id].jpeg), (letter) => letter.charCodeAt(0)).buffer });
  }
  // Of all else, such as the user's rules and what was learnt from pictures, this phone's own stays.
  for (const name of Object.keys(stored).filter((key) => !/^(log\.|card\.|day$|saved$)/.test(key))) {
    writeStored("localStorage", name, readStored("localStorage", name) ?? stored[name]);
  }
  if (records.size === 0) markSaved();
  showOpened(games.at(-1), games.length, cards.length);
}

/** Adds the games of a card file as a day of their own. @type {(file: Blob, games: Pick<Game, "record" | "bet" | "won">[], faults: string[]) => void} */
function addDay(file, games, faults) {
  const records = new Set(loggedGames().map(({ record }) => record));
  const { name = "", lastModified = Date.now() } = file instanceof File ? file : {};
  const [day, time] = [newId(), Date.parse(`${name.match(/\d{4}-\d\d-\d\d/)}T12:00:00`) || lastModified];
  const added = games.filter(({ record }) => !records.has(record)).map((game, i) => ({ ...game, id: day + String(i).padStart(4, "0") }));
  for (const game of added) saveGame({ ...game, win: "", day, time, timed: false, changed: 0, card: "" });
  showOpened(added[0]?.id, added.length, 0, faults);
}

/** Turns to the day of a game, and says what was added. @type {(id: string | undefined, games: number, cards: number, faults?: string[]) => void} */
function showOpened(id, games, cards, faults = []) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (id) update({ view: "log" });
  dispatchEvent(new CustomEvent("opened", { detail: id && loadGame(id)?.day }));
  const news = games + cards > 0 ? phrase("opened").replace("#", String(games)).replace("#", String(cards)) : phrase("nothing-new");
  toast([news, ...faults].join("\n"));
  void askToPersist();
}

/** Opens a backup, or a file of cards with their balls. It resolves to false for any other file. @param {Blob} file */
export async function openSaved(file) {
  const version = (await file.slice(0, 64).text()).match(/^\s*\{\s*"lotta":\s*(\d+)/)?.[1];
  if (version === undefined) {
    let opened = false;
    await reader.ask(file.slice(0, MOST_BYTES), (/** @type {{games: Game[], faults: string[]}} */ { games, faults }) => {
      opened = games.length > 0;
      if (opened) addDay(file, games, faults);
    });
    return opened;
  }
  try {
    if (Number(version) > VERSION) toast(phrase("later-backup"));
    else restore(JSON.parse(await file.text()));
  } catch {
    toast(phrase("damaged-backup"));
  }
  return true;
}

export function startBackup() {
  const input = one(document, "#backup-file", HTMLInputElement);
  onClick(document, ".save-backup", saveBackup);
  onClick(document, ".open-backup", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file && !(await openSaved(file))) toast(phrase("no-backup"));
  });
  const warn = () => (one(document, "#unkept").hidden = isAllKept());
  watchStored("", warn);
  warn();
}
