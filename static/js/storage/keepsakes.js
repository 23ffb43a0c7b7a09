// What the page keeps for itself, to look right before Python has come. Losing it is no matter.

import { PREFIX } from "./storage.js";

// The picture of the table, the root's attributes, and this tab's player and side trips.
const PLACES = /** @type {const} */ ({
  picture: "localStorage",
  look: "localStorage",
  player: "sessionStorage",
  trips: "sessionStorage",
});

/**
 * @param {keyof typeof PLACES} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    window[PLACES[name]].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The failure to save the game itself is what gets reported.
  }
}

/** @param {keyof typeof PLACES} name */
export function kept(name) {
  try {
    return JSON.parse(window[PLACES[name]].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}
