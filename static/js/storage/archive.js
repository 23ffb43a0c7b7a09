// The plays that are not on a table, in IndexedDB.

export const NAME = `stinger:${new URL("../../../", import.meta.url).pathname}`;
const STORE = "results"; // As format 1 named it. A tab on that release would block a change.
export const BATCH = 400;

/** @typedef {import("./storage.js").Changes} Changes */

/** Writes not yet made. @type {Map<string, string | null>} */
export const waiting = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function records(mode) {
  try {
    if (!opening) {
      const request = indexedDB.open(NAME);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      opening = answerTo(request);
    }
    return (await opening).transaction(STORE, mode).objectStore(STORE);
  } catch (error) {
    opening = undefined; // Browsers close an idle connection; the next call makes a new one.
    throw error;
  }
}

/** Resolves to whether all that was waiting is now stored. */
export async function flush() {
  const writes = [...waiting];
  try {
    for (let start = 0; start < writes.length; start += BATCH) {
      const store = await records("readwrite");
      // Another flush may have got there first, or a later write have overtaken this one.
      const batch = writes.slice(start, start + BATCH).filter(isWaiting);
      for (const [key, text] of batch) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
      await new Promise((resolve, reject) => {
        store.transaction.oncomplete = resolve;
        store.transaction.onabort = reject;
      });
      for (const [key] of batch.filter(isWaiting)) waiting.delete(key);
    }
    return true;
  } catch {
    return false;
  }
}

/** @param {[string, string | null]} write */
const isWaiting = ([key, text]) => waiting.get(key) === text;

/** The keys as they will be once all that is waiting is stored. */
export async function keys() {
  const before = [...waiting];
  const found = new Set((await answerTo((await records("readonly")).getAllKeys())).map(String));
  for (const [key, text] of [...before, ...waiting]) {
    if (text === null) found.delete(key);
    else found.add(key);
  }
  return found;
}

/**
 * @param {string[]} wanted
 * @returns {Promise<Changes>} null for one that has gone
 */
export async function read(wanted) {
  const store = await records("readonly");
  const texts = await Promise.all(wanted.map((key) => answerTo(store.get(key))));
  return Object.fromEntries(
    wanted.map((key, n) => [key, texts[n] !== undefined ? `${texts[n]}` : null]),
  );
}
