// The latest write to each record in localStorage, again in IndexedDB. A browser may take a minute
// to put localStorage on disk, and one that is killed wakes with it as it was then. Each write has
// a stamp, and so has localStorage, which tells what it has missed.

import { database, NAME } from "./database.js";
import { keep, kept } from "./keepsakes.js";

// Out of the way of the move that was just made.
const DELAY_MS = 300;
// By then a write is surely on disk.
const KEPT_MS = 10 * 60_000;

/** @typedef {{key: string, text: string | null, stamp: number}} Entry */

// A database of its own, since older releases take every key in the archive for a record.
const transact = database(`${NAME}:journal`, "writes");

/** @type {Map<string, Entry>} */
const waiting = new Map();
let timer = 0;

const lastStamp = () => Number(kept("stamp")) || 0;

/**
 * @param {string} key that has just been written to localStorage
 * @param {string | null} text
 */
export function note(key, text) {
  const stamp = Math.max(Date.now(), lastStamp() + 1);
  // Without its stamp, localStorage would seem to have missed this write and all that follow.
  if (!keep("stamp", stamp)) return;
  waiting.set(key, { key, text, stamp });
  timer ||= setTimeout(flush, DELAY_MS);
}

async function flush() {
  timer = 0;
  if (!waiting.size) return;
  try {
    const made = await transact("readwrite", (store) => {
      for (const entry of waiting.values()) store.put(entry, entry.key);
      return [...waiting.values()];
    });
    for (const entry of made) if (waiting.get(entry.key) === entry) waiting.delete(entry.key);
  } catch {
    // They go with the next.
  }
}

// A phone stops the timers of a page that is out of view, and may then kill it.
document.addEventListener("visibilitychange", flush);

/** The writes that localStorage has lost, in their order. Old entries are forgotten on the way. */
export async function missed() {
  const found = await transact("readwrite", (store) => {
    const request = store.getAll();
    request.onsuccess = () => {
      const safe = Math.min(lastStamp(), Date.now() - KEPT_MS);
      for (const { key, stamp } of request.result) if (stamp <= safe) store.delete(key);
    };
    return request;
  }).catch(() => null);
  const last = lastStamp();
  /** @type {Entry[]} */
  const entries = found?.result ?? [];
  return entries.filter(({ stamp }) => stamp > last).sort((a, b) => a.stamp - b.stamp);
}
