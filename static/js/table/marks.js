// What is lit on the table: the hint, legal places, a card's neighbours, a rank, the last move.

import { byId, set } from "../dom.js";
import { boxOf, cardElements, layout, placeElements } from "./table.js";
import { findCard, findPlace, reachable, view } from "../view.js";

/**
 * @typedef {object} Attention
 * @property {number | null} pointed the card under the pointer or in focus
 * @property {number | null} held the card picked up or dragged
 * @property {string | null} over where a drop would land
 * @property {string | null} rank
 */

/** @type {Attention} */
export const attention = { pointed: null, held: null, over: null, rank: null };

/** @param {Partial<Attention>} change */
export function attend(change) {
  const keys = /** @type {(keyof Attention)[]} */ (Object.keys(change));
  if (keys.every((key) => attention[key] === change[key])) return;
  Object.assign(attention, change);
  drawMarks();
}

export function drawMarks() {
  const { advice, table, settings, review } = view;
  const held = findCard(attention.held);
  const pointed = (held ?? findCard(attention.pointed))?.card;
  for (const place of table.places) {
    const top = place.cards.at(-1);
    const placeMarks = {
      legal: held?.card.to?.includes(place.id),
      over: attention.over === place.id,
      target: advice?.place === place.id,
    };
    mark(placeElements.get(place.id)?.children[0], top ? {} : placeMarks);
    const live = reachable(place);
    for (const card of place.cards) {
      const movable = card.to?.some((to) => findPlace(to)?.kind !== "cell");
      mark(cardElements.get(card.id), {
        last: card.id === table.last && !table.won,
        movable: settings.mark_movable && movable && place.kind !== "foundation" && !review,
        parent: pointed?.parents?.includes(card.id),
        child: !held && pointed?.children?.includes(card.id),
        found: card.card?.[0] === attention.rank && live.includes(card),
        knot: advice?.knot?.includes(card.id),
        hinted: card.id === advice?.card,
        held: held?.group.includes(card),
        ...(card === top && placeMarks),
        // A nudge means the whole pile.
        ...(placeMarks.target && !advice?.hint && { target: card.card }),
      });
    }
  }
  drawArrow();
}

/**
 * @param {Element | undefined} element
 * @param {Record<string, unknown>} marks
 */
function mark(element, marks) {
  const names = Object.keys(marks).filter((name) => marks[name]);
  if (element) set(element, { "data-marks": names.join(" ") || null });
}

/** From the hinted card to its place. */
function drawArrow() {
  const from = layout.spots.get(view.advice?.card ?? -1);
  const place = findPlace(view.advice?.place);
  let d = null;
  if (from && place && attention.held === null) {
    const box = boxOf(place.id);
    const to = { x: box.x + box.width / 2, y: box.y + box.height - layout.height * 0.45 };
    const edge = to.x < from.x ? -2 : layout.width + 2;
    const start = { x: from.x + edge, y: from.y + from.index * 0.65 };
    const bow = Math.abs(to.x - start.x) * 0.2 + 10;
    const bend = { x: 0.35 * start.x + 0.65 * to.x, y: (start.y + to.y) / 2 + bow };
    const back = Math.atan2(bend.y - to.y, bend.x - to.x);
    const size = 8 + layout.width / 10;
    const [left, right] = [back - 0.5, back + 0.5].map(
      (angle) => `${to.x + size * Math.cos(angle)} ${to.y + size * Math.sin(angle)}`,
    );
    d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${left}L${to.x} ${to.y} ${right}`;
  }
  for (const path of byId("arrow").children) set(path, { d });
}
