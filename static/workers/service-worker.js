// Keeps each release of the site whole, in a cache of its own. The site builder puts this file at
// the site's root, with RELEASE defined above it.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{id: string, files: Record<string, string>}} each file's integrity, by its path */
// @ts-expect-error: see above
const { id, files } = RELEASE;

const SITE = worker.registration.scope;
// All of one owner's GitHub Pages sites share an origin, and so its caches and locks.
const PREFIX = `stinger ${SITE} `;
const CACHE = PREFIX + id;

worker.addEventListener("install", (event) => event.waitUntil(store()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "confirm") event.waitUntil(confirmTo(event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const path = url.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  // A page that is not ours may belong to another site, below this one.
  if (mode !== "navigate" || Object.hasOwn(files, path)) event.respondWith(answer(event, path));
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer({ request, clientId }, path) {
  // A name under runtime/ stands for its contents, so any release's copy will do. That serves
  // the Python worker of an older page, which holds no lock of its own.
  if (path.startsWith("runtime/")) return (await caches.match(SITE + path)) ?? fetch(request);
  const cacheName = request.mode === "navigate" ? CACHE : await cacheFor(clientId);
  return (await caches.match(SITE + path, { cacheName })) ?? fetch(request);
}

/**
 * A page stays with the release that it opened on, even after another tab has updated.
 * @param {string} clientId
 */
async function cacheFor(clientId) {
  const name = (await openPages()).find((lock) => lock.clientId === clientId)?.name;
  return name && (name === CACHE || (await caches.has(name))) ? name : CACHE;
}

/** The lock that each open page holds, which is named like its release's cache. */
async function openPages() {
  const { held = [] } = await navigator.locks.query();
  return held.filter((lock) => lock.name?.startsWith(PREFIX));
}

/** Puts whatever is missing in this release's cache, and fails unless it gets every file. */
async function store() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(files).filter((path) => !stored.has(SITE + path));
  await Promise.all(
    missing.map(async (path) => {
      const response = (await unchanged(path)) ?? (await download(path));
      // Some hosts redirect index.html to its folder, and such a response cannot open a page.
      const usable = response.redirected ? new Response(response.body, response) : response;
      await cache.put(SITE + path, usable);
    }),
  );
}

/**
 * Another release's copy of a file, if it is the same.
 * @param {string} path
 */
async function unchanged(path) {
  for (const cacheName of await releases()) {
    const response = await caches.match(SITE + path, { cacheName });
    if (!response) continue;
    const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    if (files[path] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`) {
      return response;
    }
  }
}

/**
 * The integrity check refuses a file of any other release, as it does an error page.
 * @param {string} path
 */
function download(path) {
  // The page has just fetched the runtime, so the browser's own cache is likely to have it.
  const cache = path.startsWith("runtime/") ? "force-cache" : "no-cache";
  const integrity = files[path];
  return fetch(SITE + path, { integrity, cache }).catch(() =>
    fetch(SITE + path, { integrity, cache: "reload" }),
  );
}

/**
 * Tells a page whether it can go offline. Another site on the origin may have emptied our cache.
 * @param {MessagePort} page
 */
async function confirmTo(page) {
  try {
    await store();
  } catch {
    return page.postMessage(false);
  }
  await forgetOldReleases();
  page.postMessage(true);
}

async function forgetOldReleases() {
  const wanted = [CACHE, ...(await openPages()).map((lock) => lock.name)];
  const unwanted = (await releases()).filter((name) => !wanted.includes(name));
  // One of them is the coming release's, if there is one.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(unwanted.map((name) => caches.delete(name)));
}

async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
