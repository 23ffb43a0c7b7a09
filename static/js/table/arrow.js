// The arrow from a hinted card to its place. Where it cannot go round an index, it passes beneath.

import { byId, makeSvg, set } from "../dom.js";
import { view } from "../view.js";
import { STRIP } from "./layout.js";
import { route } from "./route.js";
import { layout } from "./table.js";

/** @typedef {import("./layout.js").Box} Box */

const strokes = [...byId("arrow").children].map((path) => set(path, { mask: "url(#indexes)" }));
const hidden = makeSvg("path", { fill: "black" });
const everywhere = makeSvg("rect", { width: "100%", height: "100%", fill: "white" });
byId("arrow").append(
  makeSvg("mask", { id: "indexes", maskUnits: "userSpaceOnUse" }, everywhere, hidden),
);

/** @param {{card?: number | null, place?: string | null}} move */
export function drawArrow({ card, place }) {
  const [from, to] = [layout.spots.get(card ?? -1), layout.boxes.get(place ?? "")];
  const indexes = from && to ? indexBoxes() : [];
  const d = from && to && arrow(from, to, indexes);
  for (const path of strokes) set(path, { d });
  const outlines = indexes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}H${x}z`);
  set(hidden, { d: outlines.join("") || null });
}

/**
 * @param {import("./layout.js").Spot} spot
 * @param {import("./layout.js").Plot} plot
 * @param {Box[]} indexes
 */
function arrow({ x, y, scale, shows, strip }, plot, indexes) {
  const height = shows === "all" || !strip ? layout.height : strip;
  const card = { x, y, width: layout.width * scale, height: height * scale };
  const picture = (layout.height - layout.index * STRIP) * plot.scale;
  const target = { ...plot, y: plot.y + plot.height - picture, height: picture * 0.8 };
  const { d, from, to } = route(card, target, indexes, layout.floor);
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const size = 6 + layout.width / 9;
  const [left, right] = [back - 0.55, back + 0.55].map(
    (angle) => `${to.x + size * Math.cos(angle)} ${to.y + size * Math.sin(angle)}`,
  );
  return `${d}M${left}L${to.x} ${to.y} ${right}`;
}

/** A box round each index that can be read. */
function indexBoxes() {
  const faces = view.table.places.flatMap(({ cards }) => cards.filter(({ card }) => card));
  return faces.flatMap(({ id, card }) => {
    const spot = /** @type {import("./layout.js").Spot} */ (layout.spots.get(id));
    if (spot.shows === "nothing" || spot.shows === "edge") return [];
    const [size, inset] = [spot.index * spot.scale, layout.width * spot.scale * 0.05 + 1];
    const across = Math.min(size * (card?.[0] === "T" ? 2.05 : 1.82), layout.width - inset - 2);
    const [width, height] = spot.shows === "side" ? [size, size * 2.2] : [across, size * 1.05];
    return { x: spot.x + inset, y: spot.y + size * 0.1, width, height };
  });
}
