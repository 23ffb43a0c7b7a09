// How cards move. A card is already where it belongs; an animation only shows how it got there,
// so nothing ever waits for one.

import { view } from "../view.js";

/** @type {Record<string, number>} */
const PACE = { slow: 1.9, normal: 1, fast: 0.55, off: 0 };
const GLIDE_MS = 230;
const EASE = "cubic-bezier(0.2, 0.7, 0.25, 1)";
export const IN_THE_AIR = 300;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** How much longer than usual things take; 0 if they should not move at all. */
export const pace = () => (reduced.matches ? 0 : (PACE[`${view.settings.speed}`] ?? 1));

/** @typedef {{x: number, y: number}} Offset */

/** @param {Offset} offset */
export const shifted = ({ x, y }) => `translate(${x}px, ${y}px)`;

/**
 * @param {HTMLElement} card
 * @param {Offset & {z: number}} from
 * @param {Offset & {z: number}} to
 * @param {{wait: number, flies: boolean}} how a card that flies passes over the others
 */
export function glide(card, from, to, { wait, flies }) {
  if (!pace()) return;
  const [delay, duration] = [wait * pace(), GLIDE_MS * pace()];
  const transform = [shifted(from), shifted(to)];
  card.animate({ transform }, { delay, duration, easing: EASE, fill: "backwards" });
  // Kept apart, since the compositor can run the transform only if it is alone.
  if (delay) card.animate({ zIndex: [from.z, from.z] }, delay);
  if (flies) card.animate({ zIndex: [IN_THE_AIR + to.z, IN_THE_AIR + to.z] }, { delay, duration });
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
 * The cards stream off the foundations into a wheel, turn once round the table, and go back.
 * @param {{element: HTMLElement, home: Offset, middle: Offset}[]} cards
 * @param {Offset} radius
 * @param {number} wait
 */
export function celebrate(cards, radius, wait) {
  if (!pace()) return;
  const STEPS = 48;
  cards.forEach(({ element, home, middle }, order) => {
    const wheel = Array.from({ length: STEPS + 1 }, (_, step) => {
      const angle = (step / STEPS) * 1.75 * 2 * Math.PI - Math.PI / 2;
      const x = middle.x + radius.x * Math.cos(angle);
      const y = middle.y + radius.y * Math.sin(angle);
      const transform = `${shifted({ x, y })} rotate(${angle + Math.PI / 2}rad)`;
      return { transform, offset: 0.07 + (0.86 * step) / STEPS };
    });
    const frames = [
      { transform: `${shifted(home)} rotate(0turn)`, easing: "ease-in" },
      ...wheel,
      { transform: `${shifted(home)} rotate(2turn)` },
    ];
    const timing = { delay: wait * pace() + order * 66, duration: 7000 };
    element.animate(frames, timing);
    element.animate({ zIndex: [IN_THE_AIR + order, IN_THE_AIR + order] }, timing);
  });
}
