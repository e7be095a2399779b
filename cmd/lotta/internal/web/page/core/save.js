// Handing over a file, a link or a report's picture, also in a browser inside an app, which may drop them without a word.

import { button, one, phrase } from "./dom.js";
import { toast } from "./toast.js";

// Pixels for each of the picture's, so that its small print can be zoomed into.
const SCALE = 2;

const dialog = one(document, "#by-hand", HTMLDialogElement);
const [image, box] = [one(dialog, "img", HTMLImageElement), one(dialog, "textarea", HTMLTextAreaElement)];

const isPhone = () => matchMedia("(pointer: coarse)").matches;

/** Shows a text to be copied, or the picture at an address to be pressed and held. @type {(kind: "link" | "text" | "picture", value: string) => void} */
function showByHand(kind, value) {
  one(dialog, "h2").textContent = phrase(`by-hand-${kind}`);
  image.hidden = kind !== "picture";
  box.hidden = button(dialog, ".copy").hidden = kind === "picture";
  if (kind === "picture") image.src = value;
  else box.value = value;
  dialog.showModal();
  box.select();
}

// Unlike navigator.clipboard, this needs no permission.
button(dialog, ".copy").addEventListener("click", () => {
  box.select();
  if (document.execCommand("copy")) dialog.close();
});

/** @param {File} file */
async function showFile(file) {
  if (file.type === "text/plain") return showByHand("text", await file.text());
  const reader = new FileReader(); // an app can save a data: address, but not a blob:
  reader.addEventListener("load", () => showByHand("picture", String(reader.result)));
  reader.readAsDataURL(file);
}

/** Saves a text or a picture among the browser's downloads. Nothing tells whether that worked, so a phone offers another way. @param {File} file */
export function download(file) {
  if (/\bLine\//.test(navigator.userAgent)) return void showFile(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (isPhone()) toast(file.name, () => showFile(file), "not-saved");
}

/** Resolves to false if there is no share sheet that will take data. @param {ShareData} data */
async function share(data) {
  if (!isPhone() || !navigator.share || navigator.canShare?.(data) === false) return false;
  return navigator.share(data).then(() => true, (error) => error.name === "AbortError");
}

/** Offers a link by the best means that the browser allows. @param {string} url */
export async function shareLink(url) {
  if (await share({ title: document.title, url })) return;
  try {
    await navigator.clipboard.writeText(url);
    toast(phrase("copied"));
  } catch {
    showByHand("link", url);
  }
}

/** The browser draws the PNG, in its own fonts. @param {string} svg @returns {Promise<Blob>} */
async function draw(svg) {
  const drawing = new Image();
  drawing.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await drawing.decode().finally(() => URL.revokeObjectURL(drawing.src));
  const canvas = new OffscreenCanvas(SCALE * drawing.width, SCALE * drawing.height);
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Names a file after a picture's title, without what some disks refuse. @param {string} svg */
function nameOf(svg) {
  const title = new DOMParser().parseFromString(svg, "image/svg+xml").title;
  const letters = [...title.replace(/[\s"*/:<>?\\|]+/g, " ")];
  return `${letters.slice(0, 60).join("").trim() || "lotta"}.png`;
}

/** Saves a PNG, which social media take. @param {string} svg a picture from package api */
export async function savePNG(svg) {
  try {
    const file = new File([await draw(svg)], nameOf(svg), { type: "image/png" });
    if (!(await share({ files: [file] }))) download(file);
  } catch {
    toast(phrase("not-drawn"));
  }
}
