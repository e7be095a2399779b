// A passing message, which moves nothing on the screen.

import { make, one, phrase } from "./dom.js";

// In milliseconds: enough to read a sentence, and more for each character, or to regret what was done.
const [LEAST, EACH, TO_UNDO] = [2000, 80, 10_000];

let timer = 0;

/**
 * @param {string} text
 * @param {() => unknown} [action] which gets a button
 * @param {string} [label] the name of that button's phrase
 */
export function toast(text, action, label = "undo") {
  const element = one(document, "#toast");
  element.textContent = text;
  if (action) {
    element.appendChild(make("button", "", phrase(label))).addEventListener("click", () => {
      element.replaceChildren();
      action();
    });
  }
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), (action ? TO_UNDO : LEAST) + EACH * text.length);
}
