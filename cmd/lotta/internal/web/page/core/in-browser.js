// Package api in the browser itself, for the static site: WebAssembly in a Web Worker.

import { spawn } from "./spawn.js";

/** @typedef {{id: number, route: string, language: string, body: Uint8Array}} Question */
/** @typedef {{id: number, line?: string, ready?: boolean, bytes?: number}} News a line of an answer, or else its end and the memory held */

/** In milliseconds. Work that takes no notice of a cancel for this long is ended with its worker. */
const CANCEL_WITHIN = 1000;
/** An idle worker that holds more than this is replaced, as nothing else gives its memory back. */
const MOST_IDLE_BYTES = 32 << 20;

/** @type {Map<number, {question: Question, lines: ReadableStreamDefaultController<string>, cancelled: boolean}>} */
const unanswered = new Map();
let lastID = 0;
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {ReturnType<typeof spawn> | undefined} */
let worker;
let ready = false;

/** @param {"unsupported" | "unloaded" | "died"} trouble the name of its wording in index.html */
const failure = (trouble) => JSON.stringify({ error: document.body.dataset[trouble] });

async function compile() {
  const response = await fetch(new URL("../../../lotta.wasm", import.meta.url));
  const headers = { "Content-Type": "application/wasm" };
  if (!response.ok) throw new TypeError(response.statusText);
  // Some hosts give another type. The response is kept if it can be, as browsers then cache the compiled code.
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

/** Returns the module, which is fetched again only after a failure. */
function load() {
  const notice = document.querySelector("#loading");
  if (!compiling) notice?.removeAttribute("hidden");
  compiling ??= compile().finally(() => notice?.setAttribute("hidden", ""));
  compiling.catch(() => (compiling = undefined));
  return compiling;
}

/** @param {number} id */
function end(id) {
  unanswered.get(id)?.lines.close();
  unanswered.delete(id);
}

/** @param {WebAssembly.Module} module */
function start(module) {
  /** @param {News} news */
  function hear(news) {
    if (news.ready) ready = true;
    else if (news.line) unanswered.get(news.id)?.lines.enqueue(news.line);
    else end(news.id);
    if (Number(news.bytes) > MOST_IDLE_BYTES && unanswered.size === 0) restart(module);
  }
  function onDeath() {
    worker = undefined;
    for (const [id, { lines }] of unanswered) {
      lines.enqueue(failure(ready ? "died" : "unsupported"));
      end(id);
    }
  }
  ready = false;
  return spawn(module, hear, onDeath);
}

/** Ends all work, and asks a new worker what is still wanted. @param {WebAssembly.Module} module */
function restart(module) {
  worker?.stop();
  worker = start(module);
  for (const [id, { question, cancelled }] of unanswered) {
    if (cancelled) end(id);
    else worker.post(question);
  }
}

/** @param {number} id @param {WebAssembly.Module} module */
function cancel(id, module) {
  const asked = unanswered.get(id);
  if (!asked) return;
  asked.cancelled = true;
  worker?.post({ id });
  if (ready) setTimeout(() => unanswered.has(id) && restart(module), CANCEL_WITHIN);
}

/** Fetches the module, and then has the whole site kept for use offline. */
export async function prepare() {
  try {
    await load();
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // The first question reports a module that did not load, and the page works without being kept.
  }
}

/** @type {typeof import("./transport.js").answer} */
export async function* answer(route, body, signal) {
  if (typeof WebAssembly === "undefined" || typeof Worker === "undefined") return yield failure("unsupported");
  let module;
  try {
    module = await load();
  } catch (error) {
    return yield failure(error instanceof WebAssembly.CompileError ? "unsupported" : "unloaded");
  }
  const question = { id: ++lastID, route, language: document.documentElement.lang, body: new Uint8Array(await new Blob([body]).arrayBuffer()) };
  if (signal.aborted) return;
  worker ??= start(module);
  worker.post(question);
  signal.addEventListener("abort", () => cancel(question.id, module));
  /** @type {ReadableStream<string>} */
  const stream = new ReadableStream({ start: (lines) => void unanswered.set(question.id, { question, lines, cancelled: false }) });
  const reader = stream.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}
