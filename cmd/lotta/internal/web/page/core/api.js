// Asking package api. An answer is one or more lines of JSON.

import { one } from "./dom.js";
import { answer } from "./transport.js";

/** @typedef {{text: string, field: string, value: string}} Reading what an input means if a field has a value */
/** @typedef {{error: string, field?: string, readings?: Reading[]}} Failure in the page's language, with the name of the input at fault */

// An answer is never given up on, as it may be waiting for a download. After this many milliseconds the page says so.
const SLOW_AFTER = 700;

/** The questions whose answers are slow to begin. @type {Set<AbortSignal>} */
const slow = new Set();

/** Says that question is waited for, once that is slow, until it is cancelled or the result is called. @param {AbortSignal} question */
function startWaiting(question) {
  const show = () => one(document, "#waiting").toggleAttribute("hidden", slow.size === 0);
  const timer = setTimeout(() => {
    slow.add(question);
    show();
  }, SLOW_AFTER);
  function stop() {
    clearTimeout(timer);
    if (slow.delete(question)) show();
  }
  question.addEventListener("abort", stop);
  return stop;
}

/** Asks one question at a time: a new one cancels the last, whose answer is never heard. */
export class Asker {
  #asking = new AbortController();

  /** @param {string} route @param {(failure: Failure) => void} onFailure */
  constructor(route, onFailure) {
    this.route = route;
    this.onFailure = onFailure;
  }

  cancel() {
    this.#asking.abort();
  }

  /**
   * @template Line
   * @param {object} question a Blob goes as it is, and anything else as JSON
   * @param {(line: Line) => void} onLine
   * @param {number} [delay] in milliseconds, for a question that may soon be stale
   */
  async ask(question, onLine, delay = 0) {
    this.cancel();
    const { signal } = (this.#asking = new AbortController());
    const body = question instanceof Blob ? question : JSON.stringify(question);
    const stopWaiting = startWaiting(signal);
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    if (signal.aborted) return;
    for await (const text of answer(this.route, body, signal)) {
      if (signal.aborted) return;
      stopWaiting();
      const line = JSON.parse(text);
      if (line.error) this.onFailure(line);
      else onLine(line);
    }
    stopWaiting();
  }
}
