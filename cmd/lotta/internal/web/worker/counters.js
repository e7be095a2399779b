// The Web Workers that play the units of a long count, one for each core.

import { spawn } from "../page/core/spawn.js";

/** With four, the tab peaks a little over 400 MiB. iOS has fast memory for three instances, and one is the page's. */
const MOST = /iPhone|iPad/.test(navigator.userAgent) ? 2 : 4;
/** In milliseconds. WebAssembly never gives memory back, so idle workers are ended. */
const IDLE_FOR = 15_000;

export class Counters {
  count = Math.min(navigator.hardwareConcurrency || 2, MOST);
  /** @type {ReturnType<typeof spawn>[]} */
  #workers = [];
  /** @type {Map<number, (result?: Uint8Array) => void>} */
  #playing = new Map();
  #lastID = 0;
  #idle = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
  }

  /**
   * @param {number} number of the worker, below count
   * @param {Uint8Array} task which is given away
   * @returns {Promise<Uint8Array | undefined>} the task's result, or nothing if a worker has died
   */
  async play(number, task) {
    clearTimeout(this.#idle);
    const id = ++this.#lastID;
    this.#workers[number] ??= spawn(this.module, this.#hear.bind(this), this.#stop.bind(this));
    this.#workers[number].post({ id, task }, [task.buffer]);
    return new Promise((resolve) => this.#playing.set(id, resolve));
  }

  /** @param {{id: number, result?: Uint8Array}} news */
  #hear({ id, result }) {
    if (!result) return;
    this.#playing.get(id)?.(result);
    this.#playing.delete(id);
    if (this.#playing.size === 0) this.#idle = setTimeout(() => this.#stop(), IDLE_FOR);
  }

  #stop() {
    this.#workers.splice(0).forEach((worker) => worker.stop());
    for (const resolve of this.#playing.values()) resolve();
    this.#playing.clear();
  }
}
