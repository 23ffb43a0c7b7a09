// Keeps Python's records in localStorage, where a write is done when it returns, and tells Python
// of whatever another tab has changed. Some records only pass through, on their way to the archive.

import * as archive from "./archive.js";

// All of a user's GitHub Pages sites share one origin.
export const PREFIX = `${archive.NAME}:`;
// Python's keys. The page keeps a few things of its own beside them, under names with no slash.
const RECORD = /\/|^(device|settings)~*$/;
const ARCHIVED = /^(result|2\/past|2\/taken\/result)\//;
// Changes with every write to the archive, which by itself tells other tabs nothing.
const REVISION = `${PREFIX}revision`;
// More characters than this at once are an import, too big to pass through localStorage.
const FEW = 500_000;

/** @typedef {Record<string, string | null>} Changes null is a removal */

/** What was in localStorage when Python was last told. @type {Map<string, string>} */
const told = new Map();
/** The archive's keys that Python knows of. @type {Set<string>} */
const listed = new Set();
/** Writes that failed, to be tried again. @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {string | null | undefined} */
let revision;
let archiveRead = false;

/** @returns {{records: Map<string, string>, revision: string | null} | null} null if blocked */
function readAll() {
  try {
    const names = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const keys = names.map((name) => name.slice(PREFIX.length)).filter((key) => RECORD.test(key));
    const records = new Map(keys.map((key) => [key, localStorage[PREFIX + key]]));
    return { records, revision: localStorage.getItem(REVISION) };
  } catch {
    return null;
  }
}

/** What Python has not been told yet. The archive is listed only if another tab has written to it. */
export async function changes() {
  const now = readAll() ?? { records: told, revision: null };
  /** @type {Changes} */
  const stored = {};
  let relist = now.revision !== revision;
  revision = now.revision;
  for (const [key, text] of now.records) {
    if (told.get(key) === text) continue;
    told.set(key, (stored[key] = text));
    unsaved.delete(key);
    if (ARCHIVED.test(key)) listed.add(key);
  }
  for (const key of told.keys()) {
    if (now.records.has(key)) continue;
    told.delete(key);
    if (ARCHIVED.test(key)) relist = true;
    else stored[key] = null;
  }
  return { stored, archived: relist ? await listArchive(stored) : [] };
}

/**
 * The keys that are new. Those that have gone are added to `stored`.
 * @param {Changes} stored
 */
async function listArchive(stored) {
  const keys = await archive.keys().catch(() => null);
  archiveRead = keys !== null;
  if (!keys) return [];
  for (const key of listed) {
    if (keys.has(key) || told.has(key)) continue;
    listed.delete(key);
    stored[key] = null;
  }
  return [...keys].filter((key) => !listed.has(key) && listed.add(key));
}

export const isEmpty = () => !readAll()?.records.size;

export const isArchiveRead = () => archiveRead;

/** Everything, saved or not, for a Python that is starting. */
export async function everything() {
  listed.clear();
  revision = undefined;
  const { archived } = await changes();
  const stored = Object.fromEntries([...told, ...unsaved, ...archive.waiting]);
  for (const key of Object.keys(stored)) if (ARCHIVED.test(key)) listed.add(key);
  return { stored, archived };
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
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
 * @param {boolean} giveWay leave alone what another tab has written meanwhile
 */
export async function save(writes, giveWay) {
  const entries = [...new Map([...unsaved, ...Object.entries(writes)])];
  const few = entries.reduce((size, [, text]) => size + (text?.length ?? 0), 0) < FEW;
  const others = giveWay ? readAll()?.records : undefined;
  // Passing records that an earlier visit left behind go on too.
  for (const [key, text] of told) if (ARCHIVED.test(key)) archive.waiting.set(key, text);

  /** Removals that must wait, as what replaces them is not yet safe. @type {string[]} */
  const held = [];
  let safe = true;
  for (const [key, text] of entries) {
    const archived = ARCHIVED.test(key);
    if (others && others.get(key) !== told.get(key)) continue;
    if (text === null && !safe) {
      held.push(key);
      unsaved.set(key, null);
      continue;
    }
    if (archived) archive.waiting.set(key, text);
    if (archived) listed[text === null ? "delete" : "add"](key);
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
  if (!lost && held.length) return save({}, true);
  return !lost;
}

function noteRevision() {
  try {
    const unchanged = localStorage.getItem(REVISION) === revision;
    const next = `${Math.random()}`;
    localStorage.setItem(REVISION, next);
    if (unchanged) revision = next;
  } catch {
    // Other tabs will see the change when they next start.
  }
}

/** @param {() => void} listener */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === REVISION || (key?.startsWith(PREFIX) && RECORD.test(key.slice(PREFIX.length)))) {
      listener();
    }
  });
}
