// Carrying a question to package api, and its answer back: over HTTP, or on the static site to a worker.

import * as inBrowser from "./in-browser.js";

const isStatic = "static" in document.documentElement.dataset;
if (isStatic) void inBrowser.prepare();

/**
 * @param {ReadableStream<BufferSource>} body
 * @returns {AsyncGenerator<string>}
 */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Yields the lines of an answer. Trouble on the way ends it with a line that has an error.
 * @param {string} route
 * @param {string | Blob} body
 * @param {AbortSignal} signal cancels the work
 * @returns {AsyncGenerator<string>}
 */
export async function* answer(route, body, signal) {
  try {
    if (isStatic) return yield* inBrowser.answer(route, body, signal);
    const response = await fetch(`api/${route}?lang=${document.documentElement.lang}`, { method: "POST", body, signal });
    if (!response.body || response.headers.get("Content-Type") !== "application/x-ndjson") throw new Error(response.statusText);
    yield* linesOf(response.body);
  } catch {
    yield JSON.stringify({ error: document.body.dataset[isStatic ? "unsupported" : "offline"] });
  }
}
