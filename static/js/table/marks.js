// What is lit on the table: the hint, legal places, a card's neighbours, a rank, the last move.

import { set } from "../dom.js";
import { view } from "../view.js";
import { drawArrow } from "./arrow.js";
import { cardElement } from "./cards.js";
import { findCard, isLocked } from "./find.js";
import { drawNumbers } from "./numbers.js";
import { slotOf } from "./places.js";
import { feature, layout } from "./table.js";

/**
 * @typedef {object} Attention
 * @property {number | null} pointed the card under the pointer or in focus
 * @property {number | null} held the card picked up or dragged
 * @property {string | null} over where a drop would land
 * @property {string | null} rank
 * @property {string[]} inTheWay the places for whose sake a press was refused
 */

/** @type {Attention} */
export const attention = { pointed: null, held: null, over: null, rank: null, inTheWay: [] };

/**
 * @typedef {object} CoachMarks
 * @property {number | null} [card] the card to move
 * @property {string | null} [place] where it goes, or the place to press
 * @property {string | null} [pile] a place to look at
 * @property {number[]} [knot]
 * @property {number[]} [aim] the cards that a plan is for
 * @property {import("./numbers.js").Step[]} [steps] a plan's next few
 * @property {string[]} [named_piles] their numbers show
 * @property {number[]} [named] the cards in what is said
 */

/** @type {CoachMarks} */
let coach = {};

/** @param {CoachMarks} marks */
export function setCoachMarks(marks) {
  coach = marks;
  // Marks come with a reply, whose cards may not have been drawn yet.
  queueMicrotask(() => {
    if (!layout) return;
    const { knot = [], aim = [], named = [], steps = [], card } = coach;
    const numbered = steps.flatMap((step) => step.card ?? []);
    feature({ featured: [...knot, ...aim, ...named, ...numbered, card ?? -1], numbered });
    drawMarks();
  });
}

/** @param {Partial<Attention>} change */
export function attend(change) {
  const keys = /** @type {(keyof Attention)[]} */ (Object.keys(change));
  if (keys.every((key) => attention[key] === change[key])) return;
  Object.assign(attention, change);
  drawMarks();
}

export function drawMarks() {
  const { table, settings } = view;
  const held = findCard(attention.held);
  const pointed = (held ?? findCard(attention.pointed))?.card;
  for (const place of table.places) {
    // A place that is pressed has its slot over its cards.
    const top = place.press ? undefined : place.cards.at(-1);
    const placeMarks = {
      legal: held?.card.to?.includes(place.id),
      over: attention.over === place.id,
      target: [coach.place, coach.pile, ...attention.inTheWay].includes(place.id),
    };
    mark(slotOf(place.id), top ? {} : placeMarks);
    for (const card of place.cards) {
      mark(cardElement(card.id), {
        last: card.id === table.last && !table.won,
        movable: settings.mark_movable && card.playable && !isLocked(),
        parent: pointed?.parents?.includes(card.id),
        child: !held && pointed?.children?.includes(card.id),
        found: (card.name && card.card?.[0] === attention.rank) || coach.aim?.includes(card.id),
        knot: coach.knot?.includes(card.id),
        hinted: card.id === coach.card,
        held: held?.group.includes(card),
        ...(card === top && placeMarks),
        ...(coach.pile === place.id && { target: card.name }),
      });
    }
  }
  drawArrow(attention.held === null ? coach : {});
  drawNumbers(held ? [] : (coach.steps ?? []), [
    ...(coach.named_piles ?? []),
    ...attention.inTheWay,
  ]);
}

/**
 * @param {Element} element
 * @param {Record<string, unknown>} marks
 */
function mark(element, marks) {
  const names = Object.keys(marks).filter((name) => marks[name]);
  set(element, { "data-marks": names.join(" ") || null });
}
