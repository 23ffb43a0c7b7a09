// How cards move. A card is already where it belongs; an animation only shows how it got there,
// so nothing ever waits for one.

import { view } from "../view.js";

/** @type {Record<string, number>} */
const PACE = { slow: 1.9, normal: 1, fast: 0.55, off: 0 };
export const GLIDE_MS = 230;
const HOME_STAGGER_MS = 45;
const EASE = "cubic-bezier(0.2, 0.7, 0.25, 1)";
export const IN_THE_AIR = 300;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** How much longer than usual things take; 0 if they should not move at all. */
export const pace = () => (reduced.matches ? 0 : PACE[view.settings.speed]);

/** @typedef {import("./layout.js").Spot} Spot */

/** @param {Spot} spot */
export const placed = ({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale})`;

/**
 * @param {HTMLElement} card
 * @param {Spot} from
 * @param {Spot} to
 * @param {{wait: number, flies: boolean}} how a card that flies passes over the others
 */
export function glide(card, from, to, { wait, flies }) {
  if (!pace()) return;
  const [delay, duration] = [wait * pace(), GLIDE_MS * pace()];
  const transform = [placed(from), placed(to)];
  card.animate({ transform }, { delay, duration, easing: EASE, fill: "backwards" });
  // Kept apart, since the compositor can run the transform only if it is alone.
  if (delay) card.animate({ zIndex: [from.z, from.z] }, delay);
  if (flies) card.animate({ zIndex: [IN_THE_AIR + to.z, IN_THE_AIR + to.z] }, { delay, duration });
}

/** @param {HTMLElement} card */
export const halt = (card) => card.getAnimations().forEach((animation) => animation.cancel());

/**
 * @typedef {object} Trip
 * @property {{id: number}} card
 * @property {import("./find.js").Place} place where it is now
 * @property {number} depth
 * @property {Spot & {place: string}} [was]
 */

/**
 * How long each card that goes home waits, by its id. They follow the move that freed them, lowest
 * first, and none leaves from under another.
 * @param {Trip[]} cards
 */
export function homecomings(cards) {
  const trips = cards.filter(({ place, was }) => was && was.place !== place.id);
  const waiting = trips.filter(({ place }) => place.kind === "foundation");
  waiting.sort((a, b) => a.depth - b.depth);
  const first = waiting.length < trips.length ? GLIDE_MS : 0;
  /** @type {(one: Trip, other: Trip) => boolean} */
  const follows = (one, other) =>
    (one.place === other.place && one.depth > other.depth) ||
    (one.was?.place === other.was?.place && Number(one.was?.z) < Number(other.was?.z));
  /** @type {Map<number, number>} */
  const waits = new Map();
  while (waiting.length) {
    const free = waiting.findIndex((one) => !waiting.some((other) => follows(one, other)));
    const [next] = waiting.splice(Math.max(free, 0), 1);
    waits.set(next.card.id, first + waits.size * HOME_STAGGER_MS);
  }
  return waits;
}

/** @param {Element} side the face or back that has just come up */
export function turn(side) {
  const frames = { transform: ["scaleX(0.05)", "none"] };
  if (pace()) side.animate(frames, { duration: GLIDE_MS * pace(), easing: "ease-out" });
}

/** @param {HTMLElement} card */
export function shake(card) {
  const frames = { translate: ["0", "-4px", "4px", "-2px", "0"] };
  if (pace()) card.firstElementChild?.animate(frames, 260 * pace());
}

/**
 * A ripple round a foundation, as a card reaches it.
 * @param {Element} slot
 * @param {number} wait until the card sets off
 */
export function glow(slot, wait) {
  const frames = { boxShadow: ["0 0 0 0 #ffcc33", "0 0 4px 14px #ffcc3300"] };
  const delay = (wait + GLIDE_MS * 0.7) * pace();
  if (pace()) slot.animate(frames, { delay, duration: 450 * pace() });
}
