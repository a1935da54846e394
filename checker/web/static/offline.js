// The static site's service worker. The build fills in the version and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = `gdylint ${worker.registration.scope} `; // other sites may share this origin
const CACHE = SITE + "$version";
const FILES = "$files".split(" ");

worker.addEventListener("install", (event) => {
  // Only these keep their address from one version to the next.
  const top = ["./", "manifest.json"].map((name) => new Request(name, { cache: "reload" }));
  const requests = [...top, ...FILES];
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(SITE) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** @param {Request} request */
async function respond(request) {
  // WeChat adds a query to a link that is passed on.
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
