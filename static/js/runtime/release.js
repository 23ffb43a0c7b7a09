// What the site builder wrote into the page about the release that it belongs to.

/**
 * @typedef {object} File
 * @property {string} url relative to the site
 * @property {number} bytes as the page receives it
 * @property {string} [integrity] for a file small enough to be checked before it is used
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {string} folder of its help and credits
 * @property {string} first_views the address of what a newcomer sees before Python has come
 * @property {string} [words] the address of the page's own messages; English has none
 * @property {File} [catalogue] a bundle of Python's messages; English has none
 *
 * @typedef {object} Release
 * @property {string} id changes whenever any file of the site does
 * @property {File} interpreter
 * @property {File} library
 * @property {File[]} pyscript its entry point first
 * @property {File} script what the worker runs
 * @property {File} code a bundle of our own package
 * @property {string} loader
 * @property {Record<string, string>} summaries a message about each game, in their order, by id
 * @property {Record<string, Language>} languages by tag
 */

/** The site's root, whatever address the page has by now. */
export const SITE = new URL("../../../", import.meta.url);

/** @returns {Release} */
export function release(page = document) {
  return JSON.parse(page.getElementById("stinger-release")?.textContent ?? "");
}

/** Whether loading the page again would bring another release, while this one's files are gone. */
export async function isSuperseded() {
  try {
    // This also replaces the copy of the page in the browser's cache.
    const response = await fetch(new URL(location.pathname + location.search, SITE), {
      cache: "reload",
      signal: AbortSignal.timeout(5000),
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return release(page).id !== release().id;
  } catch {
    return false; // No connection, or not our page.
  }
}
