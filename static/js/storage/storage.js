// Keeps Python's records in localStorage, where a write is done when it returns, and tells Python
// of whatever another tab has changed. Some records only pass through, on their way to the archive.
// Python says which: to this file a key is only a name.

import * as archive from "./archive.js";
import * as journal from "./journal.js";
import { isKeepsake, keep, kept, PREFIX } from "./keepsakes.js";

// More characters than this at once are an import, too big to pass through localStorage.
const FEW = 500_000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 30_000];

/** @typedef {Record<string, string | null>} Changes null is a removal */

/** What was in localStorage when Python was last told. @type {Map<string, string>} */
const told = new Map();
/** The keys that Python knows of, and that are in the archive or bound for it. @type {Set<string>} */
const listed = new Set();
/** Writes that failed, to be tried again. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Changes with every write to the archive, which by itself tells other tabs nothing. @type {unknown} */
let revision;
let archiveRead = true;
let retryMs = FIRST_RETRY_MS;
/** @type {(read: boolean) => void} */
let tellOfArchive = () => {};

/** @param {string} name in localStorage */
const isRecord = (name) => name.startsWith(PREFIX) && !isKeepsake(name);

/** @returns {Map<string, string> | null} null if storage is blocked */
function readAll() {
  try {
    const names = Object.keys(localStorage).filter(isRecord);
    return new Map(names.map((name) => [name.slice(PREFIX.length), localStorage[name]]));
  } catch {
    return null;
  }
}

/** What Python has not been told yet. The archive is listed only if another tab has written to it. */
export async function changes() {
  const now = readAll() ?? told;
  /** @type {Changes} */
  const stored = {};
  for (const [key, text] of now) {
    if (told.get(key) === text) continue;
    told.set(key, (stored[key] = text));
    unsaved.delete(key);
  }
  const left = [...told.keys()].filter((key) => !now.has(key));
  const relist = left.length || kept("revision") !== revision;
  revision = kept("revision");
  const keys = relist && archiveRead ? await archive.keys().catch(loseArchive) : undefined;

  // What has left localStorage has gone, unless it is in the archive.
  for (const key of left) told.delete(key);
  for (const key of [...left, ...(keys ? listed : [])]) {
    if (keys?.has(key) || told.has(key)) continue;
    listed.delete(key);
    stored[key] = null;
  }
  return {
    stored,
    archived: [...(keys ?? [])].filter((key) => !listed.has(key) && listed.add(key)),
  };
}

/**
 * Archived records. If they cannot be read, Python is told that they have gone, and is told of
 * them again once the archive is back.
 * @param {string[]} keys
 * @returns {Promise<Changes>}
 */
export async function read(keys) {
  const found = archiveRead && (await archive.read(keys).catch(loseArchive));
  if (found) return found;
  for (const key of keys) listed.delete(key);
  return Object.fromEntries(keys.map((key) => [key, null]));
}

/** @returns {undefined} */
function loseArchive() {
  // Where all storage is blocked there are no earlier games, and the player is told of that.
  if (readAll()) tellOfArchive(false);
  archiveRead = false;
  retryArchive();
}

function retryArchive() {
  function regain() {
    [archiveRead, revision] = [true, undefined];
    tellOfArchive(true);
  }
  setTimeout(() => archive.keys().then(regain, retryArchive), retryMs);
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

export const isEmpty = () => !readAll()?.size;

export const isArchiveRead = () => archiveRead;

/** Everything, saved or not, for a Python that is starting. */
export async function everything() {
  for (const { key, text } of await journal.missed()) put(key, text);
  listed.clear();
  revision = undefined;
  const { archived } = await changes();
  return { stored: Object.fromEntries([...told, ...unsaved, ...archive.waiting]), archived };
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  try {
    if (localStorage.getItem(PREFIX + key) !== text) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      journal.note(key, text);
    }
  } catch {
    unsaved.set(key, text);
    return false;
  }
  unsaved.delete(key);
  if (text === null) told.delete(key);
  else told.set(key, text);
  return true;
}

/**
 * Resolves to whether everything is now saved.
 * @param {Changes} writes in order: a copy is written before the one that it replaces is removed
 * @param {string[]} forArchive those of the keys that belong there, and any that Python was told of
 * @param {boolean} giveWay leave alone what another tab has written meanwhile
 */
export async function save(writes, forArchive, giveWay) {
  const entries = new Map([...unsaved, ...Object.entries(writes)]);
  const few = [...entries.values()].reduce((size, text) => size + (text?.length ?? 0), 0) < FEW;
  const others = giveWay ? readAll() : null;
  for (const key of forArchive) if (entries.has(key) || told.has(key)) listed.add(key);
  // Passing records that an earlier visit left behind go on too.
  for (const [key, text] of told) if (listed.has(key)) archive.waiting.set(key, text);

  /** Removals that must wait, as what replaces them is not yet safe. @type {string[]} */
  const held = [];
  let safe = true;
  for (const [key, text] of entries) {
    const archived = listed.has(key);
    if (others && others.get(key) !== told.get(key)) continue;
    if (text === null && !safe) {
      held.push(key);
      unsaved.set(key, null);
      continue;
    }
    if (archived) archive.waiting.set(key, text);
    if (text === null) listed.delete(key);
    if ((archived && text !== null && !few) || !put(key, text)) safe = false;
  }

  const passing = [...archive.waiting.keys()];
  if (passing.length && (await archive.flush())) {
    noteRevision();
    // A record leaves localStorage only once the archive has it, so a crash between loses nothing.
    for (const key of passing) if (!archive.waiting.has(key)) put(key, null);
  }
  const lost = [...unsaved, ...archive.waiting].some(
    ([key, text]) => text && told.get(key) !== text,
  );
  if (!lost && held.length) return save({}, [], true);
  return !lost;
}

/** If that cannot be written, other tabs see the change when they next start. */
function noteRevision() {
  const [unchanged, next] = [kept("revision") === revision, Math.random()];
  if (keep("revision", next) && unchanged) revision = next;
}

/** @param {() => void} listener */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === `${PREFIX}revision` || isRecord(key ?? "")) listener();
  });
}

/** @param {(read: boolean) => void} listener called when the archive is lost, and when it is back */
export const onArchive = (listener) => (tellOfArchive = listener);
