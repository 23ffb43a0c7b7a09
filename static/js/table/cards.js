// A card's element. It is the same one for the whole play, so that it can glide.

import { make, set } from "../dom.js";
import { face } from "./faces.js";
import { letterOf } from "./letters.js";
import { turn } from "./motion.js";

/** @type {Map<number, HTMLElement>} */
export const cardElements = new Map();

/** @param {number} id */
export function cardElement(id) {
  const element = cardElements.get(id) ?? make("div", { class: "card", "data-id": id });
  cardElements.set(id, element);
  return element;
}

/**
 * @param {import("../protocol.js").CardView} card
 * @param {import("./find.js").Place} place
 * @param {boolean} still
 */
export function drawCard(card, place, still) {
  const element = cardElement(card.id);
  const shown = card.card ?? card.peek;
  const [turns, letter] = [element.dataset.card !== (shown ?? "down"), shown && letterOf(shown[0])];
  if (turns || element.dataset.letter !== letter) {
    element.replaceChildren(shown ? face(shown) : make("div", { class: "back" }));
    if (turns && !still) turn(element.children[0]);
  }
  element.classList.toggle("peek", Boolean(card.peek));
  element.classList.toggle("lifts", Boolean(card.lifts));
  element.classList.toggle("pinned", Boolean(card.name && !card.lifts) && place.fan === "down");
  element.classList.toggle("ordered", Boolean(card.ordered));
  return set(element, {
    "data-card": shown ?? "down",
    "data-letter": letter,
    "data-in": place.id,
    role: card.name ? "button" : null,
    "aria-label": card.twin_name ?? card.name,
    "aria-hidden": card.name ? null : "true",
    tabindex: card.name ? (element.getAttribute("tabindex") ?? -1) : null,
  });
}
