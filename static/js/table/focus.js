// Where the keyboard is on the table, which is one stop for Tab.

import { view } from "../view.js";
import { cardElement } from "./cards.js";
import { findPlace, reachable } from "./find.js";
import { slotOf, table } from "./places.js";

/** @returns {HTMLElement | null} */
export const tabStop = () => table.querySelector("[tabindex='0']");

/** @param {HTMLElement} element */
export function makeTabStop(element) {
  tabStop()?.setAttribute("tabindex", "-1");
  element.tabIndex = 0;
}

/**
 * A place's stops for the keyboard, from the top of the screen down: its cards, or else its slot.
 * @param {import("./find.js").Place} place
 */
export function stopsOf(place) {
  const cards = reachable(place).map(({ id }) => cardElement(id));
  return cards.length ? cards : [slotOf(place.id)];
}

/**
 * A card loses the focus when it changes place, and one that has been covered cannot keep it.
 * Call this before drawing, and what it returns afterwards.
 */
export function keepFocus() {
  const focused = table.contains(document.activeElement) ? document.activeElement : null;
  const place = focused?.closest("[data-pile]")?.getAttribute("data-pile");
  return () => {
    const stays = focused?.isConnected && focused.hasAttribute("tabindex");
    const stop = /** @type {HTMLElement} */ (
      (stays ? focused : tabStop()) ?? stopsOf(findPlace(place) ?? view.table.places[0]).at(-1)
    );
    makeTabStop(stop);
    if (focused && document.activeElement !== stop) stop.focus({ preventScroll: true });
  };
}
