// Starting a Web Worker that runs lotta's WebAssembly.

/**
 * @template News
 * @param {WebAssembly.Module} module
 * @param {(news: News) => void} onNews
 * @param {() => void} onDeath called once if the worker fails or vanishes, but not after stop
 * @returns {{post: (message: object, transfer?: Transferable[]) => void, stop: () => void}}
 */
export function spawn(module, onNews, onDeath) {
  const worker = new Worker(new URL("../../worker/lotta.js", import.meta.url), { type: "module" });
  const running = new AbortController();
  const { signal } = running;

  function stop() {
    running.abort();
    worker.terminate();
  }
  function die() {
    if (signal.aborted) return;
    stop();
    onDeath();
  }
  /** @param {MessageEvent<News & {lock?: string, dead?: boolean}>} event */
  function hear({ data }) {
    // No event tells of a worker that the browser has killed, but the lock that it held comes free.
    if (data.lock) navigator.locks.request(data.lock, { signal }, die).catch(() => {});
    else if (data.dead) die();
    else onNews(data);
  }
  worker.addEventListener("message", hear, { signal });
  worker.addEventListener("error", die);
  /** @type {(message: object, transfer?: Transferable[]) => void} */
  const post = (message, transfer = []) => worker.postMessage(message, transfer);
  post({ module });
  return { post, stop };
}
