// Asking the server. An answer is one or more lines of JSON.

/** @typedef {{error: string, field?: string}} Failure in the page's language, with the name of the input at fault */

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

/** Asks one question at a time: a new one cancels the last, whose answer is never heard. */
export class Asker {
  #asking = new AbortController();

  /** @param {string} route @param {(failure: Failure) => void} onFailure */
  constructor(route, onFailure) {
    this.url = `/api/${route}?lang=${document.documentElement.lang}`;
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
    for await (const line of this.#answer(body, signal)) {
      if (signal.aborted) return;
      if (line.error) this.onFailure(line);
      else onLine(line);
    }
  }

  /** @param {BodyInit} body @param {AbortSignal} signal */
  async *#answer(body, signal) {
    try {
      const response = await fetch(this.url, { method: "POST", body, signal });
      if (response.body) for await (const line of linesOf(response.body)) yield JSON.parse(line);
    } catch {
      yield { error: document.body.dataset.offline };
    }
  }
}
