// Keeps Python's records in localStorage, where a write is done when it returns, and tells Python
// of whatever another tab has changed. Results pass through here on their way to the archive.

import * as archive from "./archive.js";

// All of a user's GitHub Pages sites share one origin.
const PREFIX = `${archive.NAME}:`;
const LAST_VIEW = "view";
// More results than this at once are an import, which is too big to pass through localStorage.
const FEW = 10;

/** @typedef {Record<string, string | null>} Changes null is a removal */

/** What was stored when Python was last told. @type {Map<string, string>} */
const told = new Map();
/** Writes that failed, to be tried again. @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
const isResult = (key) => key.startsWith("result/");

/** @returns {Map<string, string> | null} null if storage is blocked */
function readAll() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const records = keys.filter((key) => key !== PREFIX + LAST_VIEW);
    return new Map(records.map((key) => [key.slice(PREFIX.length), localStorage[key]]));
  } catch {
    return null;
  }
}

/** What Python has not been told yet. */
export function changes() {
  const stored = readAll() ?? told;
  /** @type {Changes} */
  const news = {};
  for (const [key, text] of stored) {
    if (told.get(key) === text) continue;
    told.set(key, (news[key] = text));
    unsaved.delete(key);
  }
  for (const key of told.keys()) {
    if (stored.has(key)) continue;
    told.delete(key);
    if (!isResult(key)) news[key] = null;
  }
  return news;
}

/** Everything, saved or not, for a Python that has just started. */
export function everything() {
  changes();
  archive.forgetWhatWasTold();
  return { ...Object.fromEntries([...told, ...unsaved]), ...archive.unsaved() };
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
    return;
  }
  unsaved.delete(key);
  if (text === null) told.delete(key);
  else told.set(key, text);
}

/**
 * Resolves to whether everything is now saved.
 * @param {Changes} writes
 * @param {boolean} giveWay leave alone what another tab has written meanwhile
 */
export async function save(writes, giveWay) {
  const entries = Object.entries(writes);
  const results = entries.filter(([key]) => isResult(key));
  const stored = giveWay ? readAll() : null;
  for (const [key, text] of new Map([...unsaved, ...entries])) {
    const overtaken = stored && stored.get(key) !== told.get(key);
    if (!overtaken && !(isResult(key) && text && results.length > FEW)) put(key, text);
  }
  // A result leaves localStorage only once the archive has it, so a crash between loses nothing.
  const passing = [...told].filter(([key]) => isResult(key));
  const archived = await archive.save([...passing, ...results]);
  if (archived) {
    for (const [key] of passing) put(key, null);
    for (const [key] of results) unsaved.delete(key);
  }
  return unsaved.size === 0 && (archived || !Object.keys(archive.unsaved()).some(isOnlyHere));
}

/** @param {string} key */
const isOnlyHere = (key) => !told.has(key);

/** @param {(resultsToo: boolean) => void} listener */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX) && key !== PREFIX + LAST_VIEW) {
      listener(isResult(key.slice(PREFIX.length)));
    }
  });
}

// The last view is only a picture to show while Python starts, so losing it is no matter.

/** @param {object} picture */
export function keepPicture(picture) {
  try {
    localStorage.setItem(PREFIX + LAST_VIEW, JSON.stringify(picture));
  } catch {
    // The failure to save the game itself is what gets reported.
  }
}

export function lastPicture() {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + LAST_VIEW) ?? "null");
  } catch {
    return null;
  }
}
