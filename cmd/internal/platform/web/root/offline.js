// The service worker, which keeps the whole site for offline play. The build declares `release` above this.
//
// Each version has a folder of its own, so old and new files cannot mix. A new version serves the next start,
// and an old one's files stay for as long as a tab may still need them.

/* global release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
/** The address of this version's folder is also the name of its cache. */
const version = new URL(release.folder + "/", site).href;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOldVersions(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") {
    event.respondWith(answer(event.request));
  }
});

async function install() {
  const cache = await caches.open(version);
  await cache.addAll(release.files.map((name) => version + name));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  if (![site, site + "index.html"].includes(address.origin + address.pathname)) {
    return await caches.match(request, { ignoreVary: true }) ?? fetch(request);
  }
  const page = await caches.match(version + "page", { ignoreVary: true });
  return page ? new Response(page.body, { headers: { "Content-Type": "text/html; charset=utf-8" } }) : fetch(request);
}

/** @param {string} started is the version that a tab has just started */
async function dropOldVersions(started) {
  const tabs = (await worker.clients.matchAll({ includeUncontrolled: true })).filter((tab) => tab.url.startsWith(site));
  const names = await caches.keys();
  if (started === version && tabs.length === 1 && !worker.registration.installing && !worker.registration.waiting) {
    await Promise.all(names.filter((name) => name !== version && new URL("..", new URL(name, site)).href === site).map((name) => caches.delete(name)));
  }
}
