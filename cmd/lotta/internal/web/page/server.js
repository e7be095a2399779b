// Asking package api. An answer is one or more lines of JSON.

import { answer } from "./transport.js";

/** @typedef {{error: string, field?: string}} Failure in the page's language, with the name of the input at fault */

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
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    for await (const text of answer(this.route, body, signal)) {
      if (signal.aborted) return;
      const line = JSON.parse(text);
      if (line.error) this.onFailure(line);
      else onLine(line);
    }
  }
}
