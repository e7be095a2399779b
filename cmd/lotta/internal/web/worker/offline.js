// The service worker, which keeps the site for use offline. The site's builder puts its constants before it.
//
// The kept version answers until the browser has installed the next, which is whole by then. Its assets
// are in a folder that is named after their contents, so files of two versions never meet.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `lotta ${scope} `;
const INDEX = "index.html";

/** @type {(html: string, status?: number) => Response} */
const asPage = (html, status) => new Response(html, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });

/** Only a page's text is kept: some hosts redirect to it, and browsers show no kept response that was redirected. @param {string} path */
async function fetchText(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

async function keepThisVersion() {
  const index = await fetchText(INDEX);
  if (!index.includes(ASSETS)) throw new Error("the site is being replaced");
  const cache = await caches.open(PREFIX + ASSETS);
  await cache.addAll(FILES);
  await Promise.all(TABLES.map(async (path) => cache.put(path, asPage(await fetchText(path)))));
  await cache.put(INDEX, asPage(index)); // last, so that it marks the version as whole
  await worker.skipWaiting();
}

/** The last whole version stays too, since a tab that is still open may yet start a worker from it. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + ASSETS);
  const last = (await Promise.all(others.map((cacheName) => caches.match(INDEX, { cacheName })))).findLastIndex(Boolean);
  await Promise.all(others.filter((_, i) => i !== last).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const { origin, pathname } = new URL(request.url);
  const kept = await caches.match(origin + pathname.replace(/\/$/, `/${INDEX}`), { cacheName: PREFIX + ASSETS }).catch(() => {});
  return kept ?? fetch(request).catch(() => asPage(UNREACHABLE.replace("./", scope), 503));
}

/** @param {Request} request */
const asset = async (request) => (await caches.match(request, { ignoreVary: true }).catch(() => {})) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(event.request.mode === "navigate" ? page(event.request) : asset(event.request)));
