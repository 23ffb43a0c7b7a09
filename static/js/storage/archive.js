// Finished games, in IndexedDB.

export const NAME = `stinger:${new URL("../../../", import.meta.url).pathname}`;
const RESULTS = "results";
// Few enough for Python to take in between two moves.
const BATCH = 400;

/** @type {Set<string>} */
const told = new Set();
/** @type {Map<string, string | null>} */
const waiting = new Map();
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
async function results(mode) {
  try {
    if (!opening) {
      const request = indexedDB.open(NAME);
      request.onupgradeneeded = () => request.result.createObjectStore(RESULTS);
      opening = answerTo(request);
    }
    return (await opening).transaction(RESULTS, mode).objectStore(RESULTS);
  } catch (error) {
    opening = undefined; // Browsers close an idle connection; the next call makes a new one.
    throw error;
  }
}

/**
 * Resolves to whether these, and all that failed before, are now stored.
 * @param {[string, string | null][]} entries null removes
 */
export async function save(entries) {
  for (const [key, text] of entries) waiting.set(key, text);
  const writes = [...waiting];
  try {
    for (let start = 0; start < writes.length; start += BATCH) {
      const store = await results("readwrite");
      const batch = writes.slice(start, start + BATCH);
      for (const [key, text] of batch) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
      await new Promise((resolve, reject) => {
        store.transaction.oncomplete = resolve;
        store.transaction.onabort = reject;
      });
      for (const [key, text] of batch) {
        if (waiting.get(key) === text) waiting.delete(key);
        if (text !== null) told.add(key);
      }
    }
    return true;
  } catch {
    return false;
  }
}

export const unsaved = () => Object.fromEntries(waiting);

export const forgetWhatWasTold = () => told.clear();

/**
 * What Python has not been told yet, a batch at a time. Throws if the archive cannot be read.
 * @returns {AsyncGenerator<import("./storage.js").Changes>}
 */
export async function* changes() {
  const gone = new Set(told);
  const keys = (await answerTo((await results("readonly")).getAllKeys())).map(String);
  for (const key of keys) gone.delete(key);
  for (const key of gone) told.delete(key);
  if (gone.size) yield Object.fromEntries([...gone].map((key) => [key, null]));

  const fresh = keys.filter((key) => !told.has(key));
  for (let start = 0; start < fresh.length; start += BATCH) {
    const batch = fresh.slice(start, start + BATCH);
    const range = IDBKeyRange.bound(batch[0], batch.at(-1));
    const store = await results("readonly");
    const [found, texts] = await Promise.all([
      answerTo(store.getAllKeys(range)),
      answerTo(store.getAll(range)),
    ]);
    const records = found.map((key, index) => [`${key}`, `${texts[index]}`]);
    yield Object.fromEntries(records.filter(([key]) => !told.has(key) && told.add(key)));
  }
}
