// Finding and making elements.

/**
 * Returns an element that the page is known to have.
 * @template {Element} [E=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => E} [type]
 * @returns {E}
 */
export function one(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {E} */ (found);
}

/** @type {(root: ParentNode, selector: string) => HTMLButtonElement} */
export const button = (root, selector) => one(root, selector, HTMLButtonElement);

/** @type {(root: ParentNode, selector: string) => HTMLButtonElement[]} */
export const buttons = (root, selector) => [...root.querySelectorAll(selector)].filter((e) => e instanceof HTMLButtonElement);

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Input */

/** @type {(root: ParentNode) => Input[]} */
export const inputs = (root) =>
  [...root.querySelectorAll("[name]")].filter((e) => e instanceof HTMLInputElement || e instanceof HTMLSelectElement || e instanceof HTMLTextAreaElement);

/** @type {(input: Input) => input is HTMLInputElement & {type: "checkbox"}} */
const isCheckbox = (input) => input.type === "checkbox";

/** Returns an input's value. That of a checkbox is "true" or empty. @param {Input} input */
export const valueOf = (input) => (isCheckbox(input) ? (input.checked ? "true" : "") : input.value);

/** @type {(tag: string, className?: string, text?: string) => HTMLElement} */
export const make = (tag, className = "", textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

/** @param {string} name of a symbol in body.html */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#icon-${name}`);
  return svg;
}

/** @type {(element: Element, pressed: boolean) => void} */
export const press = (element, pressed) => element.setAttribute("aria-pressed", String(pressed));

/**
 * Sets an input's value, without disturbing the caret or an IME if it has that value already.
 * @param {Input} input
 * @param {string} value
 */
export function fill(input, value) {
  const mostRows = 6;
  if (isCheckbox(input)) input.checked = value === "true";
  else if (input.value !== value) input.value = value;
  if (input instanceof HTMLTextAreaElement) input.rows = Math.min(value.split("\n").length, mostRows);
}

/** Returns words that body.html holds for scripts. @param {string} name */
export const phrase = (name) => one(document, `[data-phrase=${name}]`).textContent ?? "";

/** @type {(root: ParentNode, selector: string, action: () => unknown) => void} */
export function onClick(root, selector, action) {
  for (const key of buttons(root, selector)) key.addEventListener("click", () => action());
}
