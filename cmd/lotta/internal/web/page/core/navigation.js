// The address bar and the browser's history: each view is an entry, and a link opens beside what the user has.

import { gameOf, readAddress, shapeIn, viewFor, viewName, writeAddress, writeLink } from "./address.js";
import { entryFor, exampleOf, isUsersOwn, store, storedCards } from "./cards.js";
import { buttons, one, onClick } from "./dom.js";
import { shapeOf } from "./draft.js";
import { shareLink } from "./save.js";
import { state, update, watch } from "./state.js";
import { readStored, writeStored } from "./storage.js";
import { openCard } from "./undo.js";

/** @import { Entry } from "./cards.js" */
/** @import { Shape } from "./draft.js" */
/** @import { State } from "./state.js" */

// Browsers refuse to change the address at the speed of typing.
const ADDRESS_EVERY = 350;

const views = [...document.querySelectorAll(".view")].filter((view) => view instanceof HTMLElement);
const tabs = buttons(document, "header nav button");
const menu = one(document, "#games", HTMLDialogElement);
const language = one(document, "#language", HTMLAnchorElement);

/** The view of the history's current entry. It is unset while the page turns to an entry. @type {string | undefined} */
let entryView;
let timer = 0;
/** The card that each game last showed. @type {Map<Shape, Pick<Entry, "card" | "balls">>} */
const lastShown = new Map();

/** @param {"pushState" | "replaceState"} how */
function record(how) {
  clearTimeout(timer);
  timer = 0;
  const link = writeLink(state);
  if (link !== location.hash) writeStored("sessionStorage", "links", [location.hash, link]);
  history[how]({ address: writeAddress(state) }, "", link);
}

/** Reports whether this is a reload of the page's own address. One that overlaps a change of address loses the history's state. */
function isOwnReload() {
  const [visit] = performance.getEntriesByType("navigation");
  const links = readStored("sessionStorage", "links");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload" && Array.isArray(links) && links.includes(location.hash);
}

/** Names the game that view belongs to, and offers that game's other views. @param {HTMLElement} view */
function showHeader({ id, dataset }) {
  const game = id === "card" ? shapeOf(state.card).game : dataset.game;
  for (const tab of tabs) Object.assign(tab, { hidden: tab.dataset.game !== game, ariaCurrent: tab.dataset.view === id ? "page" : null });
  for (const item of buttons(menu, "[data-game]")) item.ariaCurrent = item.dataset.game === game ? "true" : null;
  const name = one(menu, "[aria-current]").textContent;
  one(document, "#game span").textContent = name;
  document.title = `${(shapeIn(id) && state.card.title) || name} · lotta`;
}

function showView() {
  const shown = views.find(({ id }) => id === state.view) ?? views[0];
  state.view = shown.id;
  for (const view of views) view.hidden = view !== shown;
  showHeader(shown);
  language.hash = writeAddress(state);
  lastShown.set(shapeOf(state.card), { card: state.card, balls: state.balls });
  const name = viewName(state.view, state.card);
  if (name === entryView) {
    timer ||= setTimeout(() => record("replaceState"), ADDRESS_EVERY);
    return;
  }
  record(entryView ? "pushState" : "replaceState");
  entryView = name;
  scrollTo(0, 0);
}

/**
 * Turns to a view, and to the last card of its game if the editor holds another game's.
 * @param {string} [name] of the view, as in an address
 * @param {Partial<State>} [more] to change with it
 */
function turnTo(name, more) {
  const [shape, change] = [shapeIn(name), { ...more, view: viewFor(name ?? state.view) }];
  if (!shape || shape === shapeOf(state.card)) return update(change);
  const { card = exampleOf(shape), balls } = lastShown.get(shape) ?? storedCards(shape).at(0) ?? {};
  openCard(card, { balls, ...change });
}

/** Shows what a link holds, and leaves the rest as it is. @param {string} hash */
export function openLink(hash) {
  const { card, balls, fields, view = card && viewName("card", card) } = readAddress(hash);
  // The user's inputs must not mix with the link's, or its figures would not be the sender's. A bare view has no sender.
  const games = [/^#view=\w+$/.test(hash) ? "" : view, ...Object.keys(fields).map(gameOf)];
  const own = Object.entries(state.fields).filter(([name]) => !games.includes(gameOf(name)));
  const change = { fields: { ...Object.fromEntries(own), ...fields } };
  if (card && view && (shapeIn(view) || !isUsersOwn(state))) return openCard(card, { balls, view: viewFor(view), ...change });
  if (card && isUsersOwn({ card, balls })) store(entryFor(card, balls));
  turnTo(view, change);
}

/** An entry that the page made gives only its view, so that going back undoes no input. @param {boolean} own */
function arrive(own) {
  entryView = undefined;
  menu.close();
  if (own) turnTo(readAddress(location.hash).view);
  else openLink(location.hash);
}

/** The link names no language, so that it opens in the reader's. Its query has LINE open it in the phone's own browser. */
const share = () => shareLink(Object.assign(new URL(location.href), { search: "openExternalBrowser=1", hash: writeLink(state) }).href);

/** Call it before the views watch the state, so that they are shown by then. It returns the function that shows the first. */
export function startNavigation() {
  watch(showView);
  for (const link of buttons(document, "[data-view]")) link.addEventListener("click", () => turnTo(link.dataset.view));
  onClick(document, "#game", () => {
    menu.showModal();
    one(menu, "[aria-current]").focus();
  });
  menu.addEventListener("click", () => menu.close()); // on a game, or beside the menu
  onClick(document, ".share", share);
  language.addEventListener("click", (event) => {
    event.preventDefault();
    location.replace(language.href); // Back is for views
  });
  // It stays while the example is tried, as the keys would move under the finger.
  const [welcome, example] = [one(document, "#welcome"), state.id];
  welcome.hidden = location.hash !== "" || readStored("localStorage", "address") !== undefined;
  watch(() => (welcome.hidden ||= state.id !== example || state.view !== "card"));
  return () => {
    addEventListener("popstate", () => arrive(history.state !== null));
    arrive(history.state !== null || isOwnReload());
  };
}
