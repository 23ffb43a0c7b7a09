// A small picture of a game's table.

import { makeSvg } from "../dom.js";

// In the picture's own units. Every picture has one shape, however many piles it holds.
const [WIDTH, HEIGHT, PITCH, MARGIN] = [10, 14, 11.5, 6];
const [DOWN_STEP, UP_STEP] = [2, 3.6];
const SHAPE = 0.7;

/** The piles, under a row of the other places. @param {import("../protocol.js").Picture} picture */
export function miniature({ beside, piles }) {
  const width = 2 * MARGIN + (piles.length - 1) * PITCH + WIDTH;
  const top = MARGIN + (beside.length ? HEIGHT + 3 : 0);
  return makeSvg(
    "svg",
    { class: "miniature", viewBox: `0 0 ${width} ${width * SHAPE}`, "aria-hidden": "true" },
    ...beside.flatMap((cards, n) => fan(cards, n, MARGIN)),
    ...piles.flatMap((cards, n) => fan(cards, n, top)),
  );
}

/**
 * @param {string} cards
 * @param {number} column
 * @param {number} y
 */
function fan(cards, column, y) {
  const x = MARGIN + column * PITCH;
  const shape = (/** @type {string} */ kind) =>
    makeSvg("rect", { class: kind, x, y, width: WIDTH, height: HEIGHT, rx: 1.4 });
  if (!cards) return [shape("empty")];
  return [...cards].flatMap((suit, n) => {
    const up = suit !== "-";
    const shapes = [shape(up ? "up" : "down")];
    const pip =
      n === cards.length - 1
        ? { cx: x + 5, cy: y + 7, r: 2.4 }
        : { cx: x + 2.6, cy: y + 1.9, r: 1.1 };
    if (up) shapes.push(makeSvg("circle", { "data-suit": suit, ...pip }));
    y += up ? UP_STEP : DOWN_STEP;
    return shapes;
  });
}
