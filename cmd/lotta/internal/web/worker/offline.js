// The service worker, which keeps the page for use offline. The site's builder puts ASSETS and FILES before it.
//
// A version's assets are in a folder that is named after their contents, so an
// index.html can never meet the scripts or the module of another version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `lotta ${scope} `;
const INDEX = "index.html";
/** In milliseconds: how long a poor connection may hold up the page. */
const PATIENCE = 2000;

async function keepThisVersion() {
  const index = await (await fetch(INDEX, { cache: "no-cache" })).text();
  if (!index.includes(ASSETS)) throw new Error("the site is being replaced");
  const cache = await caches.open(PREFIX + ASSETS);
  await cache.addAll(FILES);
  await cache.put(INDEX, new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** One earlier version stays, since a tab that is still open may yet start a worker from it. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + ASSETS);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Returns the newest page if that comes soon, and otherwise the one that is kept. @param {Request} request */
async function page(request) {
  const fetched = fetch(new Request(request, { cache: "no-cache" }));
  const soon = await Promise.race([fetched.catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  if (soon && (soon.ok || soon.type === "opaqueredirect")) return soon;
  return (await caches.match(INDEX, { cacheName: PREFIX + ASSETS }).catch(() => {})) ?? fetched;
}

/** @param {Request} request */
const asset = async (request) => (await caches.match(request, { ignoreVary: true }).catch(() => {})) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = origin + pathname === scope || origin + pathname === scope + INDEX;
  if (isPage) event.respondWith(page(event.request));
  else if (event.request.mode !== "navigate") event.respondWith(asset(event.request));
});
