// A win: the cards whirl off the foundations into a ring, in the room that the win's panel leaves.

import { byId, make } from "../dom.js";
import { face, suitSign } from "./faces.js";
import { pace } from "./motion.js";

/** @typedef {import("./layout.js").Box} Box */

// The ring stays open by this much, so that the last card does not hide the first.
const OPENING_DEGREES = 34;
const [FLIGHT_MS, STAGGER_MS] = [1900, 30];
const CONFETTI = 44;

const ring = make("div", { id: "ring", class: "small-cards", "aria-hidden": "true" });
const watcher = new ResizeObserver(fit);
// A panel that is still arriving has not its last size.
byId("win").addEventListener("animationend", fit);

/**
 * @param {{card: string, from: Box}[]} cards each with its foundation
 * @param {number | null} wait until the last card is home; null to show the ring at rest
 */
export function celebrate(cards, wait) {
  byId("table").after(ring);
  byId("table").inert = true;
  fit();
  for (const id of ["table", "dock", "win"]) watcher.observe(byId(id));
  const moves = wait !== null && pace() > 0;
  const delay = (wait ?? 0) * pace();
  if (moves) {
    const timing = { delay, duration: 300, fill: /** @type {const} */ ("backwards") };
    byId("table").animate({ opacity: [1, 0] }, timing);
    ring.animate({ opacity: [0, 1] }, { ...timing, duration: 100 });
  }
  cards.forEach(({ card, from }, n) => {
    const angle = 360 + OPENING_DEGREES + (n * (360 - OPENING_DEGREES)) / cards.length;
    const element = ring.appendChild(
      make("div", { class: "card", "data-shows": "side" }, face(card)),
    );
    if (n === cards.length - 1) element.dataset.shows = "all";
    element.style.transform = `translate(0, 0) rotate(${angle}deg) translateY(var(--out)) scale(1)`;
    if (!moves) return;
    const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
    const home = `translate(calc(${x}px - var(--x) * 1px), calc(${y}px - var(--y) * 1px))
      rotate(0) translateY(0) scale(calc(${from.width} / var(--size)))`;
    element.animate([{ transform: home, offset: 0 }], {
      delay: delay + (cards.length - n) * STAGGER_MS,
      duration: FLIGHT_MS,
      easing: "cubic-bezier(0.3, 0, 0.15, 1)",
      fill: "backwards",
    });
  });
  if (moves) scatter(delay + cards.length * STAGGER_MS + FLIGHT_MS * 0.45);
}

export function endCelebration() {
  watcher.disconnect();
  byId("table").inert = false;
  for (const animation of byId("table").getAnimations()) animation.cancel();
  ring.replaceChildren();
  ring.remove();
}

export const celebrating = () => ring.isConnected;

/** Put the ring in the largest square that no panel covers. */
function fit() {
  const table = byId("table").getBoundingClientRect();
  const panel = byId("win").getBoundingClientRect();
  const [width, height] = [table.width, table.height - byId("dock").offsetHeight];
  const [left, top] = [panel.left - table.left, panel.top - table.top];
  const [right, bottom] = [left + panel.width, top + panel.height];
  const rooms = [
    [0, 0, width, panel.height ? Math.min(top, height) : height],
    [0, bottom, width, height - bottom],
    [0, 0, left, table.height],
    [right, 0, width - right, table.height],
  ].slice(0, panel.height ? 4 : 1);
  const [x, y, across, down] = rooms.sort((a, b) => Math.min(b[2], b[3]) - Math.min(a[2], a[3]))[0];
  const radius = Math.max(1, Math.min(across, down, 720) * 0.47);
  const sizes = { "--x": x + across / 2, "--y": y + down / 2, "--size": radius / 3 };
  for (const [name, size] of Object.entries(sizes)) ring.style.setProperty(name, `${size}`);
}

/** Suit signs burst from the middle of the ring, and fall. @param {number} delay */
function scatter(delay) {
  for (let n = 0; n < CONFETTI; n++) {
    const sign = ring.appendChild(suitSign("CDHS"[n % 4]));
    const [angle, far] = [Math.random() * 2 * Math.PI, 1.5 + Math.random() * 3];
    const at = (/** @type {number} */ out, /** @type {number} */ fall) =>
      `translate(calc(var(--card) * ${Math.cos(angle) * far * out}),
        calc(var(--card) * ${Math.sin(angle) * far * out + fall})) rotate(${out * angle}rad)`;
    const frames = [
      { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { transform: at(1, 0), opacity: 1, offset: 0.45, easing: "ease-in" },
      { transform: at(1.15, 1.5), opacity: 0 },
    ];
    sign.animate(frames, { delay: delay + n * 6, duration: 1800 }).onfinish = () => sign.remove();
  }
}
