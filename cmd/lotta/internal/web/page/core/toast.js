// A passing message, which moves nothing on the screen.

import { make, one, phrase } from "./dom.js";

// In milliseconds: enough to read a sentence, and more for each character, or to regret what was done.
const [LEAST, EACH, TO_UNDO] = [2000, 80, 10_000];

let timer = 0;

/** @param {string} text @param {() => unknown} [undo] takes back what text tells of, and gets a button */
export function toast(text, undo) {
  const element = one(document, "#toast");
  element.textContent = text;
  if (undo) {
    element.appendChild(make("button", "", phrase("undo"))).addEventListener("click", () => {
      element.replaceChildren();
      undo();
    });
  }
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), (undo ? TO_UNDO : LEAST) + EACH * text.length);
}
