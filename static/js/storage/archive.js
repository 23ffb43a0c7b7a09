// The records that are too many for localStorage, in IndexedDB.

import { database, NAME } from "./database.js";

export const BATCH = 400;

/** @typedef {import("./storage.js").Changes} Changes */

// The store is as format 1 named it. A tab on that release would block a change.
const transact = database(NAME, "results");

/** Writes not yet made. @type {Map<string, string | null>} */
export const waiting = new Map();

/** Resolves to whether all that was waiting is now stored. */
export async function flush() {
  const writes = [...waiting];
  try {
    for (let start = 0; start < writes.length; start += BATCH) {
      const batch = writes.slice(start, start + BATCH);
      const made = await transact("readwrite", (store) => {
        // Another flush may have got there first, or a later write have overtaken this one.
        const due = batch.filter(isWaiting);
        for (const [key, text] of due) {
          if (text === null) store.delete(key);
          else store.put(text, key);
        }
        return due;
      });
      for (const [key] of made.filter(isWaiting)) waiting.delete(key);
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
  const { result } = await transact("readonly", (store) => store.getAllKeys());
  const found = new Set(result.map(String));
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
  const found = await transact("readonly", (store) => wanted.map((key) => store.get(key)));
  return Object.fromEntries(
    found.map(({ result }, n) => [wanted[n], result === undefined ? null : `${result}`]),
  );
}
