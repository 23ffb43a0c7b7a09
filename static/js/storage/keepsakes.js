// What the page keeps for itself, beside Python's records. Losing it loses no game.

import { NAME } from "./database.js";

export const PREFIX = `${NAME}:`;

const PLACES = /** @type {const} */ ({
  picture: "localStorage", // Of the table, to show before Python has come.
  look: "localStorage", // The root's attributes.
  language: "localStorage", // Written by templates/language.js.
  revision: "localStorage", // See storage.js.
  stamp: "localStorage", // See journal.js.
  player: "sessionStorage", // Who is playing in this tab,
  trips: "sessionStorage", // and their side trips.
});

/** @param {string} name in localStorage */
export const isKeepsake = (name) => Object.hasOwn(PLACES, name.slice(PREFIX.length));

/**
 * Gives whether it could be kept. The failure to save the game itself is what gets reported.
 * @param {keyof typeof PLACES} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    window[PLACES[name]].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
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
