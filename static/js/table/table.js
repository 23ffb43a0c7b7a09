// Draws the places and the cards. Each card is one element for the whole game, so that it can glide.

import { byId, make, set } from "../dom.js";
import { face, suitSign } from "./faces.js";
import { layOut } from "./layout.js";
import { celebrate, glide, IN_THE_AIR, shifted, turn } from "./motion.js";
import { findCard, reachable, view } from "../view.js";

/**
 * @typedef {import("../view.js").Card} Card
 * @typedef {import("../view.js").Place} Place
 * @typedef {import("./layout.js").Spot} Spot
 */

const DEAL_STAGGER_MS = 11;
const HOME_STAGGER_MS = 45;

export const table = byId("table");
/** @type {Map<string, HTMLElement>} */
export const placeElements = new Map();
/** @type {Map<number, HTMLElement>} */
export const cardElements = new Map();
/** @type {import("./layout.js").Layout} */
export let layout;
/** The pile that is held open. @type {string | null} */
export let spreadPile = null;

/** Where each card was last put, and in which place. @type {Map<number, Spot & {place: string}>} */
const drawn = new Map();
/** Cards under the pointer, or dropped and waiting for Python's answer. @type {Map<number, Spot>} */
const lifted = new Map();
let drawnBoard = "";

/** @param {{still?: boolean}} [how] still: without animation */
export function drawTable({ still = false } = {}) {
  const { board, places, won, moves } = view.table;
  const fresh = board !== drawnBoard;
  const wasWon = [...drawn.values()].every(({ place }) => place.startsWith("f"));
  const focused = table.contains(document.activeElement) ? document.activeElement : null;
  if (fresh) clear();
  drawnBoard = board;
  measure();
  const flying = fresh || still ? new Map() : cardsInFlight();

  let homecomings = 0;
  for (const place of places) drawPlace(place);
  for (const { card, place, depth } of dealingOrder(places)) {
    const element = drawCard(card, place, fresh || still);
    const was = drawn.get(card.id);
    const spot = lifted.get(card.id) ?? /** @type {Spot} */ (layout.spots.get(card.id));
    const moved = !was || was.x !== spot.x || was.y !== spot.y || was.place !== place.id;
    put(card.id, spot, place.id);
    if (!moved && !still && !(wasWon && !won)) continue;
    // Asking makes the browser work out every style, and a new card has none to cancel.
    if (was) for (const animation of element.getAnimations()) animation.cancel();
    if (still || lifted.has(card.id)) continue;

    const here = within(place.id, spot);
    if (was) {
      const arrives = was.place !== place.id;
      const wait = arrives && place.kind === "foundation" ? homecomings++ * HOME_STAGGER_MS : 0;
      const from = within(place.id, { ...was, ...flying.get(card.id) });
      glide(element, from, here, { wait, flies: arrives || was.z >= IN_THE_AIR });
    } else if (moves === 0) {
      const pack = { x: (table.clientWidth - layout.width) / 2, y: table.clientHeight, z: 0 };
      const wait = (depth * 7 + places.indexOf(place)) * DEAL_STAGGER_MS;
      glide(element, within(place.id, pack), here, { wait, flies: false });
    }
  }
  if (won && !wasWon && !fresh && !view.review) cheer(homecomings * HOME_STAGGER_MS + 300);
  keepFocus(focused);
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
    leftHanded: Boolean(view.settings.left_handed),
    largeIndexes: Boolean(view.settings.large_indexes),
    spread: spreadPile,
  });
  const piles = view.table.places.filter(({ kind }) => kind === "pile").map(({ id }) => boxOf(id));
  byId("felt").style.setProperty("--card", `${layout.width}px`);
  byId("felt").style.setProperty("--piles", `${piles[piles.length - 1].x - piles[0].x}px`);
  table.classList.toggle("small-cards", layout.width < 76);
  table.classList.toggle("spreading", spreadPile !== null);
}

/** @param {string} place */
export const boxOf = (place) => /** @type {import("./layout.js").Box} */ (layout.boxes.get(place));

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
      const { x, y } = element.getBoundingClientRect();
      return [id, { x: x - origin.x, y: y - origin.y }];
    }),
  );
}

/**
 * A spot on the table, measured from a place's corner.
 * @param {string} place
 * @param {{x: number, y: number, z: number}} spot
 */
const within = (place, { x, y, z }) => ({ x: x - boxOf(place).x, y: y - boxOf(place).y, z });

/**
 * @param {number} id
 * @param {Spot} spot
 * @param {string} place
 */
function put(id, spot, place) {
  const { style } = /** @type {HTMLElement} */ (cardElements.get(id));
  style.transform = shifted(within(place, spot));
  style.zIndex = `${spot.z}`;
  style.setProperty("--index", `${spot.index}px`);
  drawn.set(id, { ...spot, place });
}

/** @param {Place} place */
function drawPlace(place) {
  let element = placeElements.get(place.id);
  if (!element) {
    const signs = [make("span"), ...(place.suit ? [suitSign(place.suit)] : [])];
    const slot = make("button", { class: "slot", tabindex: -1 }, ...signs);
    const attributes = { class: `place ${place.kind}`, role: "group", "aria-label": place.name };
    element = table.appendChild(make("div", { ...attributes, "data-pile": place.id }, slot));
    placeElements.set(place.id, element);
  }
  const { x, y, height } = boxOf(place.id);
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
  element.classList.toggle("spread", place.id === spreadPile);
  element.classList.toggle("filled", place.cards.length > 0);

  const slot = element.children[0];
  const reserve = place.kind === "reserve";
  slot.children[0].textContent = place.sign;
  set(slot, {
    "aria-label": reserve ? "Deal reserve" : place.reading,
    "aria-disabled": reserve && !place.cards.length ? "true" : null,
  });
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
  const element = /** @type {HTMLElement} */ (cardElements.get(card.id));
  const shown = card.card ?? card.peek;
  if (element.dataset.card !== (shown ?? "down")) {
    element.replaceChildren(shown ? face(shown) : make("div", { class: "back" }));
    if (!still) turn(element.children[0]);
  }
  const live = reachable(place).includes(card);
  element.classList.toggle("peek", Boolean(card.peek));
  element.classList.toggle("buried", place.kind === "foundation" && !live);
  return set(element, {
    "data-card": shown ?? "down",
    "data-in": place.id,
    role: live ? "button" : null,
    "aria-label": live ? card.name : null,
    "aria-hidden": live ? null : "true",
    tabindex: live ? (element.getAttribute("tabindex") ?? -1) : null,
  });
}

/**
 * The table is one stop for Tab. An element loses the focus when it changes pile; give it back.
 * @param {Element | null} focused
 */
function keepFocus(focused) {
  const usable = focused instanceof HTMLElement && table.contains(focused);
  const stop = /** @type {HTMLElement} */ (
    (usable && focused.hasAttribute("tabindex") ? focused : null) ??
      table.querySelector("[tabindex='0']") ??
      table.querySelector("[data-pile] > [role=button]:last-child") ??
      table.querySelector(".slot")
  );
  makeTabStop(stop);
  if (focused && document.activeElement !== stop) stop.focus({ preventScroll: true });
}

/** @param {HTMLElement} element */
export function makeTabStop(element) {
  table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  element.tabIndex = 0;
}

/** @param {number} wait */
function cheer(wait) {
  const middle = {
    x: (table.clientWidth - layout.width) / 2,
    y: (table.clientHeight - layout.height) / 2,
  };
  const topFirst = view.table.places.flatMap((place) =>
    [...place.cards].reverse().map(({ id }) => ({
      element: /** @type {HTMLElement} */ (cardElements.get(id)),
      home: within(place.id, /** @type {Spot} */ (drawn.get(id))),
      middle: within(place.id, { ...middle, z: 0 }),
    })),
  );
  const radius = { x: Math.min(middle.x - layout.width * 0.25, middle.y * 1.7), y: middle.y - 12 };
  celebrate(topFirst, { x: radius.x, y: Math.min(radius.y, radius.x * 1.7) }, wait);
}

/** @param {string | null} pile */
export function spread(pile) {
  if (pile === spreadPile) return;
  spreadPile = pile;
  drawTable();
}

/** For when the table is about to be drawn anyway. */
export const closeSpread = () => (spreadPile = null);

/**
 * Carry a card to a point on the table, with all that is on it.
 * @param {number} id
 * @param {{x: number, y: number}} corner
 */
export function carry(id, corner) {
  const found = findCard(id);
  if (!found) return;
  const step = Math.min(layout.index * 1.3, (table.clientHeight * 0.6) / found.group.length);
  found.group.forEach((card, n) => {
    const element = /** @type {HTMLElement} */ (cardElements.get(card.id));
    if (!lifted.has(card.id)) {
      for (const animation of element.getAnimations()) animation.cancel();
      element.classList.add("lifted");
    }
    const spot = {
      x: corner.x,
      y: corner.y + n * step,
      z: 2 * IN_THE_AIR + n,
      index: layout.index,
    };
    lifted.set(card.id, spot);
    put(card.id, spot, found.place.id);
  });
}

/** Let go of carried cards. The next drawing sends them where they belong. @param {number[]} ids */
export function letGo(ids) {
  for (const id of ids) {
    lifted.delete(id);
    cardElements.get(id)?.classList.remove("lifted");
  }
}
