// What the site builder wrote into the page about the release that it belongs to.

/**
 * @typedef {object} File
 * @property {string} url relative to the site
 * @property {number} bytes its size once decompressed
 * @property {string} [integrity] for a file whose name stays the same from release to release
 *
 * @typedef {object} Release
 * @property {string} id changes whenever any file of the site does
 * @property {File} interpreter
 * @property {File} library
 * @property {File[]} pyscript its entry point first
 * @property {File} script what the worker runs
 * @property {File[]} code our own package's modules
 * @property {File} data its other files, as one JSON object
 * @property {string} loader
 */

/** The site's root, whatever address the page has by now. */
export const SITE = new URL("../../../", import.meta.url);

/** @returns {Release} */
export function release() {
  return JSON.parse(document.getElementById("stinger-release")?.textContent ?? "");
}
