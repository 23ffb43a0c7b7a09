// A copy of Python's memory with our code imported, made on this device at its first start. It is
// too large to download, but starting from it skips nearly all of Python's work. It is only ever
// a short cut, so storage that is full or blocked is no error.

import { release, SITE } from "./release.js";

const KEY = new URL("snapshot", SITE);
// Pyodide sets itself up by what the browser can do, which an update may change.
const BROWSER = encodeURIComponent(navigator.userAgent);

/** @returns {Promise<Blob | undefined>} */
export const loadSnapshot = () =>
  inCache(async (cache) => {
    const response = await cache.match(KEY);
    return response?.headers.get("Made-By") === BROWSER ? response.blob() : undefined;
  });

/** @param {Blob} snapshot */
export const saveSnapshot = (snapshot) =>
  inCache((cache) => cache.put(KEY, new Response(snapshot, { headers: { "Made-By": BROWSER } })));

export const forgetSnapshot = () => inCache((cache) => cache.delete(KEY));

/**
 * @template T
 * @param {(cache: Cache) => Promise<T>} action
 */
async function inCache(action) {
  try {
    // The service worker's cache for this release, so that the snapshot goes when the release does.
    return await action(await caches.open(`stinger ${SITE} ${release().id}`));
  } catch {
    return undefined;
  }
}
