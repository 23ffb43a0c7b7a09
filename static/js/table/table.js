// Lays Python's view out on the table, and sends each card gliding from where it last was.

import { byId, set } from "../dom.js";
import { view } from "../view.js";
import { cardElement, cardElements, drawCard } from "./cards.js";
import { celebrate, celebrating, endCelebration } from "./celebration.js";
import { keepFocus } from "./focus.js";
import { layOut, leastPile } from "./layout.js";
import { glide, GLIDE_MS, glow, halt, homecomings, IN_THE_AIR, placed } from "./motion.js";
import { drawPlace, placeElements, slotOf, table } from "./places.js";

/** @typedef {import("./layout.js").Spot} Spot */

const DEAL_STAGGER_MS = 11;
// With more, no card in the ring would show its index.
const [IN_THE_RING, RUN] = [52, 13];

/** @type {import("./layout.js").Layout} */
export let layout;
/** The pile that is held open. @type {string | null} */
export let spreadPile = null;

/** Where each card was last put, and in which place. @type {Map<number, Spot & {place: string}>} */
const drawn = new Map();
/** Cards under the pointer, or dropped and waiting for Python's answer. @type {Map<number, Spot>} */
export const lifted = new Map();
/** @type {Pick<import("./layout.js").Room, "featured" | "numbered">} */
let named = { featured: [], numbered: [] };
let drawnPlay = "";

/** @param {string} place */
export const boxOf = (place) => /** @type {import("./layout.js").Box} */ (layout.boxes.get(place));

/** @param {{still?: boolean}} [how] still: without animation */
export function drawTable({ still = false } = {}) {
  const { play, places, won, locked, moves } = view.table;
  const fresh = play !== drawnPlay;
  const restoreFocus = keepFocus();
  if (fresh) clear();
  if (fresh || !won || locked) endCelebration();
  drawnPlay = play;
  measure();
  const flying = fresh || still ? new Map() : cardsInFlight();
  // Measured before any card is drawn, or the browser would lay the table out again for each.
  const pack = { x: (table.clientWidth - layout.width) / 2, y: table.clientHeight, z: 0 };
  const piles = places.filter(({ fan }) => fan === "down");
  const cards = places.flatMap((place) =>
    place.cards.map((card, depth) => ({ card, place, depth, was: drawn.get(card.id) })),
  );
  const waits = homecomings(cards);

  for (const place of places) drawPlace(place, layout, place.id === spreadPile);
  for (const { card, place, depth, was } of cards) {
    const element = drawCard(card, place, fresh || still);
    const spot = lifted.get(card.id) ?? /** @type {Spot} */ (layout.spots.get(card.id));
    const moved = !was || was.x !== spot.x || was.y !== spot.y || was.place !== place.id;
    put(card.id, spot, place.id);
    // Asking makes the browser work out every style, and a new card has none to cancel.
    if (was && (moved || still)) halt(element);
    if (!moved || still || lifted.has(card.id)) continue;

    const here = within(place.id, spot);
    if (was) {
      const from = within(place.id, { ...was, ...flying.get(card.id) });
      const flies = was.place !== place.id || was.z >= IN_THE_AIR;
      const wait = waits.get(card.id);
      glide(element, from, here, { wait: wait ?? 0, flies });
      if (wait !== undefined && card === place.cards.at(-1)) glow(slotOf(place.id), wait);
    } else if (moves === 0 && piles.includes(place)) {
      const wait = (depth * piles.length + piles.indexOf(place)) * DEAL_STAGGER_MS;
      glide(element, within(place.id, { ...spot, ...pack }), here, { wait, flies: false });
    }
  }
  if (won && !locked && !celebrating()) {
    const every = cards.length / IN_THE_RING;
    const inTheRing = cards.filter((_card, n) => Math.floor(n / RUN) % every === 0);
    const home = inTheRing.map(({ card, place }) => ({
      card: `${card.card}`,
      from: boxOf(place.id),
    }));
    celebrate(home, fresh || still ? null : Math.max(0, ...waits.values()) + GLIDE_MS);
  }
  restoreFocus();
}

function clear() {
  for (const map of [placeElements, cardElements, drawn, lifted]) map.clear();
  spreadPile = null;
  table.replaceChildren();
}

function measure() {
  layout = layOut(view.table.places, {
    width: table.clientWidth,
    height: table.clientHeight,
    covered: byId("dock").offsetHeight,
    leftHanded: view.settings.left_handed,
    largeIndexes: view.settings.large_indexes,
    spread: spreadPile,
    ...named,
  });
  const pile = view.table.places.find(({ fan }) => fan === "down")?.id ?? "";
  const { style } = byId("felt");
  style.setProperty("--card", `${layout.width}px`);
  style.setProperty("--between", `${layout.between}px`);
  style.setProperty("--kept-clear", `${boxOf(pile).y + leastPile(layout)}px`);
  table.classList.toggle("small-cards", layout.width < 76 || view.settings.large_indexes);
  table.classList.toggle("spreading", spreadPile !== null);
}

/** Where each card that is still gliding has got to. */
function cardsInFlight() {
  const origin = table.getBoundingClientRect();
  const flying = [...cardElements].filter(([, element]) => element.getAnimations().length);
  return new Map(
    flying.map(([id, element]) => {
      const { x, y, width } = element.getBoundingClientRect();
      return [id, { x: x - origin.x, y: y - origin.y, scale: width / layout.width }];
    }),
  );
}

/**
 * A spot on the table, measured from a place's corner.
 * @param {string} place
 * @param {Spot} spot
 */
const within = (place, spot) => ({
  ...spot,
  x: spot.x - boxOf(place).x,
  y: spot.y - boxOf(place).y,
});

/**
 * @param {number} id
 * @param {Spot} spot
 * @param {string} place
 */
export function put(id, spot, place) {
  const { style } = set(cardElement(id), { "data-shows": spot.shows });
  style.transform = placed(within(place, spot));
  style.zIndex = `${spot.z}`;
  style.setProperty("--index", `${spot.index}px`);
  style.setProperty("--strip", `${Math.round(spot.strip ?? 0)}px`);
  drawn.set(id, { ...spot, place });
}

/** @param {string | null} pile */
export function spread(pile) {
  if (pile === spreadPile) return;
  spreadPile = pile;
  drawTable();
}

/** For when the table is about to be drawn anyway. */
export const closeSpread = () => (spreadPile = null);

/** Keep these cards in sight and readable. @param {typeof named} cards */
export function feature(cards) {
  const changed = JSON.stringify(cards) !== JSON.stringify(named);
  named = cards;
  if (changed) drawTable();
}
