// An IndexedDB database of one store, whose connection is made again when it fails or is lost.

// All of a user's GitHub Pages sites share one origin.
export const NAME = `stinger:${new URL("../../../", import.meta.url).pathname}`;
// Safari has been known never to answer.
const PATIENCE_MS = 10_000;

/**
 * Gives a function that does some work in one transaction, and resolves once that is complete.
 * The work may be done twice.
 * @param {string} name
 * @param {string} store
 */
export function database(name, store) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;

  /** @returns {Promise<IDBDatabase>} */
  const open = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore(store);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
      setTimeout(reject, PATIENCE_MS);
    });

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => T} work
   */
  async function attempt(mode, work) {
    try {
      const transaction = (await (opening ??= open())).transaction(store, mode);
      const result = work(transaction.objectStore(store));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      return result;
    } catch (error) {
      opening = undefined;
      throw error;
    }
  }

  /** @type {typeof attempt} */
  const transact = (mode, work) => attempt(mode, work).catch(() => attempt(mode, work));
  return transact;
}
