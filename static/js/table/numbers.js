// Numbers on the table: the steps of a plan, and the piles that a sentence names.

import { byId, make } from "../dom.js";
import { findCard } from "./find.js";
import { badgeFitsBeside, badgeSize } from "./layout.js";
import { layout } from "./table.js";

/**
 * @typedef {{card: number | null, place: string}} Step
 * @typedef {{kind: "step" | "goal" | "pile", text: string}} Badge
 * @typedef {import("./layout.js").Point} Point
 */

// The sentences say all of this to a screen reader.
const layer = make("div", { id: "numbers", "aria-hidden": "true" });
byId("arrow").after(layer);

/**
 * A step's number stands on its card, and again, hollow, at the foot of the place that it goes to.
 * @param {Step[]} steps
 * @param {string[]} piles
 */
export function drawNumbers(steps, piles) {
  const size = badgeSize(layout);
  /** Badges at one point stand side by side. @type {Map<string, HTMLElement>} */
  const rows = new Map();
  /** @type {(at: Point | undefined, badge: Badge) => void} */
  const add = (at, { kind, text }) => {
    if (!at) return;
    const key = `${at.x} ${at.y}`;
    const row = rows.get(key) ?? make("div");
    row.style.translate = `${Math.round(at.x)}px ${Math.round(at.y)}px`;
    row.append(make("span", { [`data-${kind}-number`]: text }, text));
    rows.set(key, row);
  };
  for (const pile of new Set(piles)) add(over(pile, size), { kind: "pile", text: pile });
  steps.forEach(({ card, place }, n) => {
    const text = `${n + 1}`;
    // A card that moves again does so from where its last step took it.
    const again = steps.slice(0, n).some((step) => step.card === card);
    if (card === null) return add(footOf(place, size), { kind: "step", text });
    if (!again) add(onCard(card, size), { kind: "step", text });
    add(footOf(place, size), { kind: "goal", text });
  });
  layer.style.setProperty("--badge", `${size}px`);
  layer.replaceChildren(...rows.values());
}

/**
 * Clear of the card's index, and of that of any card on it.
 * @param {number} id
 * @param {number} size
 */
function onCard(id, size) {
  const [spot, found] = [layout.spots.get(id), findCard(id)];
  if (!spot || !found) return undefined;
  // It will have been drawn by then.
  if (found.place.kind === "stock" && !found.card.peek) return footOf("waste", size);
  const { x, y, scale, index, shows, strip } = spot;
  const right = x + layout.width * scale - size;
  if (shows === "side") return { x, y: y + index * 2.3 };
  if (badgeFitsBeside(layout) && scale === 1) return { x: right + 4, y: y + 1 };
  // At the table's side the waste fans down, in strips that cannot be made any higher.
  if (found.place.fan !== "down" && shows !== "all" && strip) {
    return { x: x > layout.width * 2 ? x - size : right + size, y };
  }
  return { x: right, y: y + index * scale * 1.18 };
}

/**
 * @param {string} place
 * @param {number} size
 */
function footOf(place, size) {
  const box = layout.boxes.get(place);
  return box && { x: box.x, y: box.y + box.height - size * 0.7 };
}

/**
 * Above the pile, if there is room.
 * @param {string} pile
 * @param {number} size
 */
function over(pile, size) {
  const box = layout.boxes.get(pile);
  if (!box || box.y < size) return footOf(pile, size);
  return { x: box.x + (box.width - size) / 2, y: box.y - size + 1 };
}
