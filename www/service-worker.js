// Keeps one whole build in one cache.

/** Each file's hash by its path, and a name for all of them. @type {{ files: Record<string, string>, name: string }} */
// @ts-expect-error: the release build defines it.
const build = BUILD;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the game may share this origin, under other paths.
const prefix = `snake ${scope} `;
const cacheName = prefix + build.name;

/** Checking each file's hash keeps a half-uploaded site from being stored as a build. */
async function download() {
  const cache = await caches.open(cacheName);
  const requests = Object.entries(build.files).map(
    ([path, integrity]) => new Request(path, { cache: "no-cache", integrity }),
  );
  await cache.addAll(requests);
}

/** The cache can go while the worker stays: a browser evicts it, or other code on the origin does. */
async function refill() {
  const kept = await (await caches.open(cacheName)).keys();
  if (kept.length < Object.keys(build.files).length) {
    // This fails with no network, or if the site has moved on. A later visit tries again.
    await download().catch(() => {});
  }
}

/** Caches are listed oldest first. A later one is the next build's, which may be on its way. */
async function dropEarlierBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const earlier = names.slice(0, Math.max(names.indexOf(cacheName), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

async function takeCharge() {
  await dropEarlierBuilds();
  await refill();
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  const file = address === scope ? "index.html" : address;
  return (
    (await keptCopy(file, { cacheName })) ??
    // With this build's cache gone and no network, a waiting build's will do.
    fetch(request).catch(async () => (await keptCopy(file)) ?? Response.error())
  );
}

/** @param {string} file @param {MultiCacheQueryOptions} [where] */
async function keptCopy(file, where) {
  const kept = await caches.match(file, where);
  // A browser refuses a redirected answer for a page, and some hosts redirect index.html.
  // Other answers go as they are, since a copy would lose the browser's compiled code.
  return kept?.redirected ? new Response(kept.body, kept) : kept;
}

/** @param {ExtendableMessageEvent} event */
async function takeOverIfAlone({ source }) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) {
    await worker.skipWaiting();
  } else {
    source?.postMessage("in use");
  }
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") {
    event.waitUntil(refill());
  }
});
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));
