// A place's own elements: the slot under its cards, and the button that spreads a tight pile.

import { make, makeSvg, set } from "../dom.js";
import { _, spoken } from "../words.js";
import { rankSign, suitSign } from "./faces.js";

/** @typedef {import("./find.js").Place} Place */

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
export function makePlace({ id, kind, name, fan }) {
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
 * @param {HTMLElement} element
 * @param {Place} place
 */
export function drawSlot(element, place) {
  const { press, cards } = place;
  const slot = /** @type {HTMLElement} */ (element.children[0]);
  const reading = spoken(place.reading);
  element.classList.toggle("filled", cards.length > 0);
  element.classList.toggle("pressed", Boolean(press));
  set(slot, {
    "aria-label": press?.label ?? reading,
    "aria-description": press && reading,
    "aria-disabled": press && !press.possible ? "true" : null,
    // Shown by the style sheet, so that the button's name stays its only text.
    "data-caption": place.caption || (press && cards.length) || null,
  });
  slot.style.setProperty("--letters", `${place.caption.length}`);
  const sign = `${cards.length ? "" : place.sign}`;
  if (slot.dataset.sign !== sign) slot.replaceChildren(...(cards.length ? [] : signsOf(place)));
  slot.dataset.sign = sign;
}

/** @param {Place} place */
function signsOf({ sign, suit }) {
  const signs = suit ? [suitSign(suit)] : [];
  if (sign === "again" || sign === "spent") return [icon(sign)];
  return sign ? [rankSign(sign), ...signs] : signs;
}
