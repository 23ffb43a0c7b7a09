// Finding places and cards in Python's view of the table.

import { view } from "../view.js";

/** @typedef {import("../protocol.js").PlaceView} Place */

/** @param {string | null | undefined} id */
export const findPlace = (id) => view.table.places.find((place) => place.id === id);

/**
 * A card, its place, and the group that moves with it.
 * @param {number | null | undefined} id
 */
export function findCard(id) {
  for (const place of view.table.places) {
    const depth = place.cards.findIndex((card) => card.id === id);
    if (depth >= 0) return { card: place.cards[depth], place, group: place.cards.slice(depth) };
  }
  return undefined;
}

/** The cards of a place that a player can get at, which are those with a name. @param {Place} place */
export const reachable = (place) => place.cards.filter((card) => card.name);

/** Whether the cards are only there to be looked at. */
export const isLocked = () => view.table.locked || view.table.won;
