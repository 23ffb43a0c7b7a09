// A place's own elements: the slot under its cards, and the button that spreads a tight pile.

import { byId, make, makeSvg, set } from "../dom.js";
import { _, spoken } from "../words.js";
import { cardElement } from "./cards.js";
import { rankSign, suitSign } from "./faces.js";
import { letterOf } from "./letters.js";

/** @typedef {import("./find.js").Place} Place */

export const table = byId("table");
/** @type {Map<string, HTMLElement>} */
export const placeElements = new Map();

/** @param {string} place */
export const slotOf = (place) => /** @type {HTMLElement} */ (placeElements.get(place)?.children[0]);

/** Strokes in a box of 24 by 24. */
const ICONS = {
  again: "M20 12a8 8 0 1 1-2.6-5.9M18.2 2v4.8h-4.8",
  spent: "M7 7l10 10M17 7 7 17",
  spread: "M7 9l5-5 5 5M7 15l5 5 5-5",
};

/** @param {keyof typeof ICONS} name */
const icon = (name) =>
  makeSvg(
    "svg",
    { class: "sign stroked", viewBox: "0 0 24 24" },
    makeSvg("path", { d: ICONS[name] }),
  );

/** @param {Place} place */
function makePlace({ id, kind, name, fan }) {
  const element = make(
    "div",
    { class: `place ${kind}`, role: "group", "aria-label": name, "data-pile": id },
    make("button", { class: "slot", tabindex: -1 }),
  );
  if (fan === "down") {
    const attributes = { class: "opener", tabindex: -1, "aria-label": _("Spread the pile") };
    element.append(make("button", attributes, icon("spread")));
  }
  return element;
}

/**
 * @param {Place} place
 * @param {import("./layout.js").Layout} layout
 * @param {boolean} spread
 */
export function drawPlace(place, { boxes, tight }, spread) {
  const element = placeElements.get(place.id) ?? table.appendChild(makePlace(place));
  placeElements.set(place.id, element);
  const { x, y, width, height, scale } = /** @type {import("./layout.js").Plot} */ (
    boxes.get(place.id)
  );
  for (const [name, size] of Object.entries({ left: x, top: y, width, height })) {
    element.style.setProperty(name, `${size}px`);
  }
  element.style.setProperty("--scale", `${scale}`);
  const states = {
    filled: place.cards[0],
    pressed: place.press,
    tight: tight.has(place.id),
    spread,
  };
  for (const [name, on] of Object.entries(states)) element.classList.toggle(name, Boolean(on));
  drawSlot(place);
  // A screen reader meets the cards in the order of their elements.
  place.cards.forEach(({ id }, depth) => {
    const present = element.children[depth + 1];
    if (present !== cardElement(id)) element.insertBefore(cardElement(id), present ?? null);
  });
}

/** @param {Place} place */
function drawSlot(place) {
  const { press, cards } = place;
  const [slot, reading] = [slotOf(place.id), spoken(place.reading)];
  set(slot, {
    "aria-label": press?.label ?? reading,
    "aria-description": press && reading,
    "aria-disabled": press && !press.possible ? "true" : null,
    "data-repeats": press?.repeats ? "" : null,
    // Shown by the style sheet, so that the button's name stays its only text.
    "data-caption": place.caption || (press && cards.length) || null,
  });
  slot.style.setProperty("--letters", `${place.caption.length}`);
  const sign = cards.length ? "" : letterOf(`${place.sign}`);
  if (slot.dataset.sign !== sign) slot.replaceChildren(...(cards.length ? [] : signsOf(place)));
  slot.dataset.sign = sign;
}

/** @param {Place} place */
function signsOf({ sign, suit }) {
  const signs = suit ? [suitSign(suit)] : [];
  if (sign === "again" || sign === "spent") return [icon(sign)];
  return sign ? [rankSign(sign), ...signs] : signs;
}
