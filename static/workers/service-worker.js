// Keeps each release of the site whole, in a cache of its own. The site builder puts this file at
// the site's root, with RELEASE defined above it.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{id: string, files: Record<string, string>}} each file's integrity, by its path */
// @ts-expect-error: see above
const { id, files } = RELEASE;

const SITE = worker.registration.scope;
// All of one owner's GitHub Pages sites share an origin, and so its caches.
const PREFIX = `stinger ${SITE} `;
const CACHE = PREFIX + id;
// Beside each release's cache is one that notes which pages opened on that release.
const PAGES = " pages";

/** @type {Map<string, Promise<string | undefined>>} what releaseOf() said of each page */
const known = new Map();

worker.addEventListener("install", (event) => event.waitUntil(store()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "confirm") event.waitUntil(confirmTo(event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const path = url.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  if (mode !== "navigate") {
    event.respondWith(answer(event, path));
  } else if (Object.hasOwn(files, path)) {
    // Any other page may belong to another site, below this one.
    event.respondWith(fromCache(CACHE, path, event.request));
    event.waitUntil(notePage(event.resultingClientId));
  }
});

/**
 * A page stays with the release that it opened on, even after another tab has updated.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer({ request, clientId }, path) {
  // A name under runtime/ stands for its contents, so any release's copy will do. That serves
  // the Python worker of an older page, which the browser does not connect with its page.
  if (path.startsWith("runtime/")) return fromCache(undefined, path, request);
  if (!known.has(clientId)) known.set(clientId, releaseOf(clientId));
  return fromCache((await known.get(clientId)) ?? CACHE, path, request);
}

/**
 * @param {string | undefined} cacheName
 * @param {string} path
 * @param {Request} request
 */
async function fromCache(cacheName, path, request) {
  return (await caches.match(SITE + path, { cacheName })) ?? fetch(request);
}

/** @param {string} page a client's id */
async function notePage(page) {
  await (await caches.open(CACHE + PAGES)).put(`${SITE}page/${page}`, new Response(CACHE));
}

/** @param {string} page */
async function releaseOf(page) {
  return (await caches.match(`${SITE}page/${page}`))?.text();
}

async function openPages() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter((page) => page.url.startsWith(SITE)).map((page) => page.id);
}

async function takeOver() {
  // The page of a first visit opened before there was a service worker to note it.
  for (const page of await openPages()) if (!(await releaseOf(page))) await notePage(page);
  await worker.clients.claim();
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
  const wanted = [CACHE, ...(await Promise.all((await openPages()).map(releaseOf)))];
  const unwanted = (await releases()).filter((name) => !wanted.includes(name.replace(PAGES, "")));
  // One of them is the coming release's, if there is one.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(unwanted.map((name) => caches.delete(name)));
}

async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
