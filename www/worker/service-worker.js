// Keeps one whole build of the site, so that it works offline.

/** @type {{ id: string, files: string[] }} */
// @ts-expect-error The build fills this in.
const build = BUILD; // eslint-disable-line no-undef

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The origin may hold other people's caches, and other copies of the arcade.
const prefix = `type-in-arcade:${worker.registration.scope} `;
const cacheName = prefix + build.id;

async function store() {
  const cache = await caches.open(cacheName);
  // The HTTP cache may still hold the last build under the same names.
  await cache.addAll(build.files.map((file) => new Request(file, { cache: "no-cache" })));
  // An open page already has all its code, and reloads when nobody is playing.
  await worker.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  const kept = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect page.html to page, and a navigation refuses a response that says so.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(request));
  }
});
