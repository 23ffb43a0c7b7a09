// Draws the places and the cards. Each card is one element for the whole play, so that it can glide.

import { byId, make, set } from "../dom.js";
import { view } from "../view.js";
import { celebrate, celebrating, endCelebration } from "./celebration.js";
import { face } from "./faces.js";
import { findCard, findPlace, reachable } from "./find.js";
import { layOut, leastPile, STRIP } from "./layout.js";
import { glide, GLIDE_MS, IN_THE_AIR, placed, turn } from "./motion.js";
import { drawSlot, makePlace } from "./places.js";

/**
 * @typedef {import("../protocol.js").CardView} Card
 * @typedef {import("./find.js").Place} Place
 * @typedef {import("./layout.js").Spot} Spot
 */

const DEAL_STAGGER_MS = 11;
const HOME_STAGGER_MS = 45;

export const table = byId("table");
/** @type {Map<string, HTMLElement>} */
export const placeElements = new Map();
/** @type {Map<number, HTMLElement>} */
const cardElements = new Map();
/** @type {import("./layout.js").Layout} */
export let layout;
/** The pile that is held open. @type {string | null} */
export let spreadPile = null;

/** Where each card was last put, and in which place. @type {Map<number, Spot & {place: string}>} */
const drawn = new Map();
/** Cards under the pointer, or dropped and waiting for Python's answer. @type {Map<number, Spot>} */
const lifted = new Map();
/** @type {number[]} */
let featured = [];
let drawnPlay = "";

/** @param {number} id */
export const cardElement = (id) => /** @type {HTMLElement} */ (cardElements.get(id));

/** @param {string} place */
export const boxOf = (place) => /** @type {import("./layout.js").Box} */ (layout.boxes.get(place));

/** @param {{still?: boolean}} [how] still: without animation */
export function drawTable({ still = false } = {}) {
  const { play, places, won, locked, moves } = view.table;
  const fresh = play !== drawnPlay;
  const focused = table.contains(document.activeElement) ? document.activeElement : null;
  const focusedPlace = focused?.closest("[data-pile]")?.getAttribute("data-pile");
  if (fresh) clear();
  if (fresh || !won || locked) endCelebration();
  drawnPlay = play;
  measure();
  const flying = fresh || still ? new Map() : cardsInFlight();
  // Measured before any card is drawn, or the browser would lay the table out again for each.
  const dealtFrom = pack();

  let homecomings = 0;
  for (const place of places) drawPlace(place);
  for (const { card, place, depth } of dealingOrder(places)) {
    const element = drawCard(card, place, fresh || still);
    const was = drawn.get(card.id);
    const spot = lifted.get(card.id) ?? /** @type {Spot} */ (layout.spots.get(card.id));
    const moved = !was || was.x !== spot.x || was.y !== spot.y || was.place !== place.id;
    put(card.id, spot, place.id);
    if (!moved && !still) continue;
    // Asking makes the browser work out every style, and a new card has none to cancel.
    if (was) for (const animation of element.getAnimations()) animation.cancel();
    if (still || lifted.has(card.id)) continue;

    const here = within(place.id, spot);
    if (was) {
      const arrives = was.place !== place.id;
      const wait = arrives && place.kind === "foundation" ? homecomings++ * HOME_STAGGER_MS : 0;
      const from = within(place.id, { ...was, ...flying.get(card.id) });
      glide(element, from, here, { wait, flies: arrives || was.z >= IN_THE_AIR });
    } else if (moves === 0 && place.fan === "down") {
      const wait = (depth * 7 + places.indexOf(place)) * DEAL_STAGGER_MS;
      glide(element, within(place.id, { ...spot, ...dealtFrom }), here, { wait, flies: false });
    }
  }
  if (won && !locked && !celebrating()) {
    cheer(fresh || still ? null : homecomings * HOME_STAGGER_MS + GLIDE_MS);
  }
  keepFocus(focused, focusedPlace);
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
    featured,
  });
  const piles = view.table.places.filter(({ fan }) => fan === "down").map(({ id }) => boxOf(id));
  byId("felt").style.setProperty("--card", `${layout.width}px`);
  byId("felt").style.setProperty("--piles", `${piles[piles.length - 1].x - piles[0].x}px`);
  byId("felt").style.setProperty("--kept-clear", `${piles[0].y + leastPile(layout)}px`);
  table.classList.toggle("small-cards", layout.width < 76 || view.settings.large_indexes);
  table.classList.toggle("spreading", spreadPile !== null);
}

/** Where a new deal's cards come from. */
const pack = () => ({ x: (table.clientWidth - layout.width) / 2, y: table.clientHeight, z: 0 });

/** Row by row, so that cards going home leave lowest first. @param {Place[]} places */
const dealingOrder = (places) =>
  places
    .flatMap((place) => place.cards.map((card, depth) => ({ card, place, depth })))
    .sort((a, b) => a.depth - b.depth);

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
function put(id, spot, place) {
  const { style } = set(cardElement(id), { "data-shows": spot.shows });
  style.transform = placed(within(place, spot));
  style.zIndex = `${spot.z}`;
  style.setProperty("--index", `${spot.index}px`);
  style.setProperty("--strip", `${Math.round(spot.strip ?? 0)}px`);
  drawn.set(id, { ...spot, place });
}

/** @param {Place} place */
function drawPlace(place) {
  const element = placeElements.get(place.id) ?? table.appendChild(makePlace(place));
  placeElements.set(place.id, element);
  const { x, y, width, height } = boxOf(place.id);
  for (const [name, size] of Object.entries({ left: x, top: y, width, height })) {
    element.style.setProperty(name, `${size}px`);
  }
  element.style.setProperty("--scale", `${layout.scales.get(place.id)}`);
  element.classList.toggle("tight", layout.tight.has(place.id));
  element.classList.toggle("spread", place.id === spreadPile);
  drawSlot(element, place);
  // A screen reader meets the cards in the order of their elements.
  place.cards.forEach(({ id }, depth) => {
    const card = cardElements.get(id) ?? make("div", { class: "card", "data-id": id });
    cardElements.set(id, card);
    const present = element.children[depth + 1];
    if (present !== card) element.insertBefore(card, present ?? null);
  });
}

/**
 * @param {Card} card
 * @param {Place} place
 * @param {boolean} still
 */
function drawCard(card, place, still) {
  const element = cardElement(card.id);
  const shown = card.card ?? card.peek;
  if (element.dataset.card !== (shown ?? "down")) {
    element.replaceChildren(shown ? face(shown) : make("div", { class: "back" }));
    if (!still) turn(element.children[0]);
  }
  element.classList.toggle("peek", Boolean(card.peek));
  element.classList.toggle("lifts", Boolean(card.lifts));
  element.classList.toggle("ordered", Boolean(card.ordered));
  return set(element, {
    "data-card": shown ?? "down",
    "data-in": place.id,
    role: card.name ? "button" : null,
    "aria-label": card.name,
    "aria-hidden": card.name ? null : "true",
    tabindex: card.name ? (element.getAttribute("tabindex") ?? -1) : null,
  });
}

/**
 * A place's stops for the keyboard, from the top of the screen down: its cards, or else its slot.
 * @param {Place} place
 */
export function stopsOf(place) {
  const cards = reachable(place).map(({ id }) => cardElement(id));
  const slot = /** @type {HTMLElement} */ (placeElements.get(place.id)?.children[0]);
  return cards.length ? cards : [slot];
}

/**
 * The table is one stop for Tab. A card loses the focus when it changes place, and is given it
 * back; one that has been covered hands it to the top of its place.
 * @param {Element | null} focused
 * @param {string | null} [place]
 */
function keepFocus(focused, place) {
  const stays = focused ? focused.isConnected && focused.hasAttribute("tabindex") : false;
  const stop = /** @type {HTMLElement} */ (
    (stays ? focused : table.querySelector("[tabindex='0']")) ??
      stopsOf(findPlace(place) ?? view.table.places[0]).at(-1)
  );
  makeTabStop(stop);
  if (focused && document.activeElement !== stop) stop.focus({ preventScroll: true });
}

/** @param {HTMLElement} element */
export function makeTabStop(element) {
  table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  element.tabIndex = 0;
}

/** @param {number | null} wait */
function cheer(wait) {
  const cards = view.table.places.flatMap((place) =>
    place.cards.map(({ card }) => ({ card: `${card}`, from: boxOf(place.id) })),
  );
  celebrate(cards, wait);
}

/** @param {string | null} pile */
export function spread(pile) {
  if (pile === spreadPile) return;
  spreadPile = pile;
  drawTable();
}

/** For when the table is about to be drawn anyway. */
export const closeSpread = () => (spreadPile = null);

/** Keep these cards readable, however tight their piles. @param {number[]} ids */
export function feature(ids) {
  const changed = `${ids}` !== `${featured}`;
  featured = ids;
  if (changed && layout?.tight.size) drawTable();
}

/**
 * Carry a card to a point on the table, with all that is on it.
 * @param {number} id
 * @param {import("./layout.js").Point} corner
 */
export function carry(id, { x, y }) {
  const found = findCard(id);
  if (!found) return;
  const { group, place } = found;
  const strip = Math.min(layout.index * 1.4, (table.clientHeight * 0.6) / group.length);
  group.forEach((card, n) => {
    if (!lifted.has(card.id)) {
      for (const animation of cardElement(card.id).getAnimations()) animation.cancel();
      cardElement(card.id).classList.add("lifted");
    }
    const covered = n < group.length - 1;
    /** @type {Spot} */
    const spot = {
      x,
      y: y + n * strip,
      z: 2 * IN_THE_AIR + n,
      scale: 1,
      index: Math.min(layout.index, covered ? strip / STRIP : Infinity),
      shows: covered ? "top" : "all",
      strip,
    };
    lifted.set(card.id, spot);
    put(card.id, spot, place.id);
  });
  const under = place.cards.at(-group.length - 1)?.id ?? -1;
  const bared = layout.spots.get(under);
  if (bared) put(under, { ...bared, index: layout.index, shows: "all" }, place.id);
}

/** Let go of carried cards. The next drawing sends them where they belong. @param {number[]} ids */
export function letGo(ids) {
  for (const id of ids) {
    lifted.delete(id);
    cardElements.get(id)?.classList.remove("lifted");
  }
}
