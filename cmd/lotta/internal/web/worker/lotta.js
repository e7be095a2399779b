// A Web Worker that runs lotta's WebAssembly, which is cmd/lotta/wasm.
//
// The page's own worker gets questions, and the counters that it starts get tasks.

import { Counters } from "./counters.js";
import { get, put, remove } from "./database.js";
// oxlint-disable-next-line import/no-unassigned-import -- Go's runtime defines the global Go
import "../../wasm_exec.js";

/**
 * @typedef {object} Lotta
 * @property {(route: string, language: string, body: Uint8Array, signal: AbortSignal, send: (line: string) => void, done: () => void) => void} answer
 * @property {(task: Uint8Array) => Uint8Array} play
 */
/** @typedef {{id: number, route: string, language: string, body: Uint8Array}} Question */
/** @typedef {{id: number, task: Uint8Array}} Task */
/** @typedef {{module: WebAssembly.Module} | Question | Task | {id: number}} Message the last cancels */

/** @type {Map<number, AbortController>} */
const answering = new Map();
/** @type {Promise<Lotta>} */
let started;
/** @type {WebAssembly.Memory} */
let memory;

/** @type {(news: object, transfer?: Transferable[]) => void} */
const tell = (news, transfer = []) => postMessage(news, transfer);
const die = () => tell({ dead: true });

/** Takes a lock for life, so that whoever started this worker can tell when that ends. Not every page may have locks. */
function announce() {
  const lock = `lotta.${Math.random()}`;
  return new Promise((announced) => {
    const hold = () => new Promise(() => announced(tell({ lock })));
    if (navigator.locks) navigator.locks.request(lock, hold).catch(announced);
    else announced(undefined);
  });
}

/** @param {WebAssembly.Module} module @returns {Promise<Lotta>} */
async function start(module) {
  await announce();
  const counters = new Counters(module);
  Object.assign(globalThis, { lottaHost: { counters: counters.count, play: counters.play.bind(counters), get, put, remove } });
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  go.run(instance).then(die, die);
  tell({ ready: true });
  return Reflect.get(globalThis, "lotta");
}

/** @param {Question} question */
async function answer({ id, route, language, body }) {
  const cancel = new AbortController();
  answering.set(id, cancel);
  const lotta = await started;
  if (!cancel.signal.aborted) {
    await new Promise((done) => lotta.answer(route, language, body, cancel.signal, (line) => tell({ id, line }), () => done(undefined)));
  }
  answering.delete(id);
  tell({ id, bytes: memory.buffer.byteLength });
}

/** @param {Task} task */
async function play({ id, task }) {
  const result = (await started).play(task);
  /** @type {ArrayBuffer} */ (task.buffer).transfer?.(0); // frees it now, or a count's tasks pile up until the next collection
  tell({ id, result }, [result.buffer]);
}

addEventListener("message", async (/** @type {MessageEvent<Message>} */ { data }) => {
  if ("module" in data) started = start(data.module);
  else if ("route" in data) await answer(data);
  else if ("task" in data) await play(data);
  else answering.get(data.id)?.abort();
});
addEventListener("unhandledrejection", die);
