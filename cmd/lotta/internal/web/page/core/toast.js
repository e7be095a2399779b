// A passing message, which moves nothing on the screen.

import { one } from "./dom.js";

// In milliseconds: enough to read a sentence, and more for each character.
const [LEAST, EACH] = [2000, 80];

let timer = 0;

/** @param {string} text */
export function toast(text) {
  const element = one(document, "#toast");
  element.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), LEAST + EACH * text.length);
}
