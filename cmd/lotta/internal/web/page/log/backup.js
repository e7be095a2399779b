// Saving all that the user has in one file, and opening such a file or the card files of a day.

import { Asker } from "../core/api.js";
import { addressOf, isUsersOwn, loadCard, newId, storedCards } from "../core/cards.js";
import { download, one, onClick, phrase } from "../core/dom.js";
import { update } from "../core/state.js";
import { isAllKept, readStored, storedNames, writeStored } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { restorePicture, storedPictures } from "../photo/picture-store.js";
import { isoDate } from "./format.js";
import { currentDay, gamesOf, loadGame, loggedGames, saveGame, startDay } from "./logbook.js";

/** @import { Corners } from "../photo/straighten.js" */
/** @import { Game } from "./logbook.js" */
/**
 * @typedef {object} Backup whose games, cards and pictures are by their ids, as the browser stores them
 * @property {number} lotta the version of the format
 * @property {string} day the current one
 * @property {Record<string, unknown>} games
 * @property {Record<string, unknown>} cards
 * @property {Record<string, {version: 1, jpeg: string, corners: Corners}>} pictures in base64
 * @property {Record<string, unknown>} [lessons] what was learnt from pictures, by game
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

function markSaved() {
  writeStored("localStorage", "saved", Date.now());
  dispatchEvent(new Event("logged"));
}

/** @type {(start: string, ids: string[]) => Record<string, unknown>} */
const asStored = (start, ids) => Object.fromEntries(ids.map((id) => [id, readStored("localStorage", start + id)]));

/** @param {ArrayBuffer} bytes */
const toBase64 = (bytes) => btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

async function saveBackup() {
  const cards = asStored("card.", storedCards().filter(isUsersOwn).map(({ id }) => id));
  const [games, lessons] = ["log.", "lessons."].map((start) => asStored(start, storedNames(start)));
  const pictures = (await storedPictures()).filter(([id]) => id in cards).map(([id, picture]) => [id, { ...picture, jpeg: toBase64(picture.jpeg) }]);
  /** @type {Backup} */
  const backup = { lotta: VERSION, day: currentDay(), games, cards, pictures: Object.fromEntries(pictures), lessons };
  // Share sheets take text, but not JSON.
  download(new File([JSON.stringify(backup)], `lotta-backup-${isoDate(Date.now())}.txt`, { type: "text/plain" }));
  markSaved();
}

/**
 * Stores those of a backup's games or cards that are new here, or were changed later than their copies here. It returns their ids.
 * @template {{changed: number}} T
 * @param {string} start of their names
 * @param {Record<string, unknown>} incoming
 * @param {(id: string, stored?: unknown) => T | undefined} load
 * @param {(entry: T) => boolean} isHere whether the same is stored under any id
 */
function merge(start, incoming, load, isHere) {
  const ids = Object.keys(incoming).filter((id) => {
    const [theirs, ours] = [load(id, incoming[id]), load(id)];
    return theirs && (ours ? theirs.changed > ours.changed : !isHere(theirs));
  });
  for (const id of ids) writeStored("localStorage", start + id, incoming[id]);
  return ids;
}

/** @param {Backup} backup */
function restore({ day, games, cards, pictures, lessons = {} }) {
  const [records, addresses] = [new Set(loggedGames().map(({ record }) => record)), new Set(storedCards().map(addressOf))];
  if (gamesOf(currentDay()).length === 0) startDay(String(day));
  const newGames = merge("log.", games, loadGame, ({ record }) => records.has(record));
  const newCards = merge("card.", cards, loadCard, (entry) => addresses.has(addressOf(entry)));
  for (const id of newCards.filter((card) => pictures[card])) {
    void restorePicture(id, { ...pictures[id], jpeg: Uint8Array.from(atob(pictures[id].jpeg), (letter) => letter.charCodeAt(0)).buffer });
  }
  for (const [game, learnt] of Object.entries(lessons)) writeStored("localStorage", `lessons.${game}`, readStored("localStorage", `lessons.${game}`) ?? learnt);
  if (records.size === 0) markSaved();
  showOpened(newGames.at(-1), newGames.length, newCards.length);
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
  dispatchEvent(new CustomEvent("logged", { detail: id && loadGame(id)?.day }));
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
  addEventListener("kept", warn);
  warn();
}
