// The pictures of the user's cards, in IndexedDB. If that is refused, full or damaged, a picture lasts until a reload.

import { isConvex, shrink } from "./straighten.js";

/** @import { Cell } from "../core/draft.js" */
/** @import { Corners } from "./straighten.js" */
/** @typedef {{pixels: ImageData, corners: Corners, proposed?: Cell[]}} Picture with what was last proposed from it, by which corrections are told */
/** @typedef {{version: 1, jpeg: ArrayBuffer, corners: Corners, proposed?: Cell[]}} Stored not a Blob, which Safari refuses in private windows */

const [DATABASE, STORE] = ["lotta-pictures", "pictures"];
const MOST_KEPT = 20;

/** Rejects if blob is no picture that this browser reads. @param {Blob} blob */
export async function decode(blob) {
  const bitmap = await createImageBitmap(blob);
  const pixels = shrink(bitmap);
  bitmap.close();
  return pixels;
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

/** The last job. Each waits for the one before, so that a slow save cannot undo a later change. @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs job in its turn, and resolves to undefined if anything fails.
 * @template T
 * @param {(open: () => IDBObjectStore) => Promise<T | undefined>} job whose open starts a transaction
 * @returns {Promise<T | undefined>}
 */
function withStore(job) {
  const result = queue.then(async () => {
    const request = indexedDB.open(DATABASE, 1);
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(STORE));
    const database = await resultOf(request);
    return job(() => database.transaction(STORE, "readwrite").objectStore(STORE)).finally(() => database.close());
  });
  return (queue = result.catch(() => undefined));
}

/** Keeps picture under id, and drops those with the lowest ids if there are too many. @param {string} id @param {Picture} picture */
export const storePicture = (id, { pixels, ...rest }) =>
  withStore(async (open) => {
    const canvas = new OffscreenCanvas(pixels.width, pixels.height);
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    /** @type {Stored} */
    const stored = { version: 1, jpeg: await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 })).arrayBuffer(), ...rest };
    const store = open();
    const others = (await resultOf(store.getAllKeys())).filter((key) => key !== id);
    for (const old of others.slice(0, -MOST_KEPT)) store.delete(old);
    await resultOf(store.put(stored, id));
  });

/** @type {(id: string) => Promise<Picture | undefined>} */
export const loadPicture = (id) =>
  withStore(async (open) => {
    /** @type {Stored | undefined} */
    const stored = await resultOf(open().get(id));
    if (stored?.version !== 1 || stored.corners.length !== 4 || !isConvex(stored.corners)) return undefined;
    return { pixels: await decode(new Blob([stored.jpeg])), corners: stored.corners, proposed: stored.proposed };
  });

/** @param {string} id */
export const discardPicture = (id) => withStore((open) => resultOf(open().delete(id)));

/** Resolves to all the pictures as they are stored, with their ids. @returns {Promise<[string, Stored][]>} */
export const storedPictures = () =>
  withStore(async (open) => {
    const store = open();
    const [ids, pictures] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    return ids.map((id, i) => /** @type {[string, Stored]} */ ([String(id), pictures[i]]));
  }).then((all = []) => all);

/** @type {(id: string, stored: Stored) => Promise<unknown>} */
export const restorePicture = (id, stored) => withStore((open) => resultOf(open().put(stored, id)));
