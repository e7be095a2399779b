// The view of Moonlight: arrows on and off, and the bomb's place.

import { buttons, one, press, showReport } from "./dom.js";
import { Asker } from "./server.js";
import { state, updateFields, whileShown } from "./state.js";

/** @typedef {{report: string, worth: string[]} | {rank: string, peerRank: string}} News */

const view = one(document, "#moonlight");
const arrows = buttons(view, "[data-arrow]");
const bombs = buttons(view, "[data-bomb]");
const every = arrows.map((_, i) => i + 1);
const [report, ranks, problem] = [one(view, ".report"), one(view, ".ranks"), one(view, ".problem")];
const asker = new Asker("moonlight", ({ error }) => (problem.textContent = error));

const present = () => (state.fields["moonlight.arrows"] ?? every.slice(0, 10).join(".")).split(".").filter(Boolean).map(Number);
const bomb = () => state.fields["moonlight.bomb"] ?? "random";

/** @param {number[]} layout */
const setArrows = (layout) => updateFields({ "moonlight.arrows": layout.join(".") });

/** @param {News} news */
function hear(news) {
  if ("report" in news) {
    showReport(report, news.report);
    // On a phone the report is out of sight, so its first figure is shown among the arrows too.
    one(view, "#win").replaceChildren(one(report, ".lead").cloneNode(true));
    arrows.forEach((arrow, i) => (one(arrow, "small").textContent = news.worth[i]));
  } else {
    one(view, "#rank").textContent = news.rank;
    one(view, "#peer-rank").textContent = news.peerRank;
    ranks.classList.remove("stale");
  }
}

function refresh() {
  arrows.forEach((arrow, i) => press(arrow, present().includes(i + 1)));
  for (const place of bombs) press(place, place.dataset.bomb === bomb());
  problem.textContent = "";
  for (const part of [report, ranks]) part.classList.add("stale");
  void asker.ask({ arrows: present().join(",") || "none", bomb: bomb() }, hear);
}

export function startMoonlight() {
  arrows.forEach((arrow, i) => {
    arrow.addEventListener("click", () => setArrows(every.filter((n) => present().includes(n) !== (n === i + 1))));
  });
  for (const key of buttons(view, "[data-arrows]")) key.addEventListener("click", () => setArrows(key.dataset.arrows === "all" ? every : []));
  for (const place of bombs) {
    const chosen = place.dataset.bomb ?? "";
    place.addEventListener("click", () => updateFields({ "moonlight.bomb": chosen === bomb() ? "random" : chosen }));
  }
  whileShown("moonlight", () => [present(), bomb()], refresh);
}
