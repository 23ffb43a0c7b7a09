// What Python last said is on screen. stinger/screen.py makes these parts.

/**
 * @typedef {object} Card
 * @property {number} id lasts the game, and says nothing about the card
 * @property {string} [card] absent while it is face down
 * @property {string} [peek] a face-down card that the player asked to see
 * @property {string} [name]
 * @property {string[]} [to] the places where it may go
 * @property {boolean} [ordered] whether it lies on a card that it builds on
 * @property {number[]} [parents]
 * @property {number[]} [children]
 *
 * @typedef {object} Place
 * @property {string} id
 * @property {"pile" | "cell" | "reserve" | "foundation"} kind
 * @property {string} name
 * @property {string} reading
 * @property {string} sign
 * @property {string} [suit]
 * @property {Card[]} cards bottom first
 *
 * @typedef {object} Table
 * @property {string} board
 * @property {string} game
 * @property {string} deal
 * @property {number} moves
 * @property {boolean} won
 * @property {number | null} last
 * @property {Place[]} places
 *
 * @typedef {object} Advice
 * @property {string[]} lines
 * @property {[label: string, request: string][]} offers
 * @property {number} [progress]
 * @property {boolean} [closes]
 * @property {boolean} [autoplay]
 * @property {string | null} [hint]
 * @property {number | null} [card]
 * @property {string} [place]
 * @property {number[]} [knot]
 *
 * @typedef {object} Review
 * @property {number} cursor
 * @property {number} length
 * @property {[verdict: string, positions: number][]} spans
 * @property {string} caption
 * @property {string} spoken
 * @property {string} summary
 * @property {string} luck
 * @property {boolean} working
 *
 * @typedef {{text: string, link: string}} Link
 *
 * @typedef {object} Win
 * @property {[label: string, request: string]} next
 * @property {string} title
 * @property {string} time
 * @property {string} moves
 * @property {string[]} lines
 * @property {Link | null} share
 * @property {boolean} suggest_export
 *
 * @typedef {object} Controls
 * @property {[id: string, name: string][]} games
 * @property {string} player
 * @property {boolean} daily_due
 * @property {Record<string, boolean>} can by request
 *
 * @typedef {object} View
 * @property {Table} table
 * @property {Record<string, string | boolean>} settings
 * @property {{name: string, moves: string, clock: string}} [status]
 * @property {Controls} [controls]
 * @property {Record<string, Link>} [links]
 * @property {{verdict: string | null, text: string} | null} [light]
 * @property {Advice | null} [advice]
 * @property {Review | null} [review]
 * @property {Win | null} [win]
 * @property {{url: string | null, resume: string[]}} [address]
 */

/** @type {View} */
export const view = {
  table: { board: "", game: "", deal: "", moves: 0, won: false, last: null, places: [] },
  settings: {},
};

/** @param {string | undefined} id */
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

/** The cards of a place that a player can get at. @param {Place} place */
export const reachable = (place) =>
  place.cards.slice(place.kind === "pile" ? 0 : -1).filter((card) => card.card);
