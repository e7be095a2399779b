// Saving a report's picture as PNG, which social media take. The browser draws it, in its own fonts.

import { download, phrase } from "./dom.js";
import { toast } from "./toast.js";

// Pixels for each of the picture's, so that its small print can be zoomed into.
const SCALE = 2;

/** @param {string} svg @returns {Promise<Blob>} */
async function draw(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(SCALE * image.width, SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Names a file after a picture's title, without what some disks refuse. @param {string} svg */
function nameOf(svg) {
  const title = new DOMParser().parseFromString(svg, "image/svg+xml").title;
  const letters = [...title.replace(/[\s"*/:<>?\\|]+/g, " ")];
  return `${letters.slice(0, 60).join("").trim() || "lotta"}.png`;
}

/** Offers a file to a phone's share sheet. It resolves to false if there is none that will take it. @param {File} file */
async function share(file) {
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files: [file] })) return false;
  return navigator.share({ files: [file] }).then(() => true, (error) => error.name === "AbortError");
}

/** @param {string} svg a picture from package api */
export async function savePNG(svg) {
  try {
    const file = new File([await draw(svg)], nameOf(svg), { type: "image/png" });
    if (!(await share(file))) download(file);
  } catch {
    toast(phrase("not-drawn"));
  }
}
