// The arrow from a hinted card to its place. It fades wherever it crosses an index.

import { byId, makeSvg, set } from "../dom.js";
import { view } from "../view.js";
import { layout } from "./table.js";

const strokes = [...byId("arrow").children].map((path) => set(path, { mask: "url(#indexes)" }));
const indexes = makeSvg("path", { fill: "#2c2c2c" });
const everywhere = makeSvg("rect", { width: "100%", height: "100%", fill: "white" });
byId("arrow").append(
  makeSvg("mask", { id: "indexes", maskUnits: "userSpaceOnUse" }, everywhere, indexes),
);

/** @param {{card?: number | null, place?: string | null}} move */
export function drawArrow({ card, place }) {
  const [from, box] = [layout.spots.get(card ?? -1), layout.boxes.get(place ?? "")];
  const d = from && box && curve(from, box);
  for (const path of strokes) set(path, { d });
  set(indexes, { d: d && roundIndexes() });
}

/**
 * @param {import("./layout.js").Spot} from
 * @param {import("./layout.js").Box} box
 */
function curve(from, box) {
  const to = { x: box.x + box.width / 2, y: box.y + box.height - box.width * 0.63 };
  // It leaves by the nearer side, or by the top if its place is straight above.
  const x = Math.max(from.x - 2, Math.min(to.x, from.x + layout.width * from.scale + 2));
  const start = { x, y: from.y + (x === to.x ? -2 : from.index * 0.65) };
  const bow = Math.abs(to.x - start.x) * 0.2 + 10;
  const bend = { x: 0.35 * start.x + 0.65 * to.x, y: (start.y + to.y) / 2 + bow };
  const back = Math.atan2(bend.y - to.y, bend.x - to.x);
  const size = 8 + layout.width / 10;
  const [left, right] = [back - 0.5, back + 0.5].map(
    (angle) => `${to.x + size * Math.cos(angle)} ${to.y + size * Math.sin(angle)}`,
  );
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${left}L${to.x} ${to.y} ${right}`;
}

/** A box round each index that can be read. */
function roundIndexes() {
  const faces = view.table.places.flatMap(({ cards }) => cards.filter(({ name }) => name));
  const boxes = faces.map(({ id }) => {
    const { x, y, index, scale } = /** @type {import("./layout.js").Spot} */ (layout.spots.get(id));
    return `M${x + 2} ${y}h${index * scale * 2.1}v${index * scale * 1.2}H${x + 2}z`;
  });
  return boxes.join("");
}
