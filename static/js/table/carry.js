// Cards under the pointer.

import { cardElement } from "./cards.js";
import { findCard } from "./find.js";
import { STRIP } from "./layout.js";
import { halt, IN_THE_AIR } from "./motion.js";
import { table } from "./places.js";
import { layout, lifted, put } from "./table.js";

/**
 * Carry a card to a point on the table, with all that is on it.
 * @param {number} id
 * @param {import("./layout.js").Point} corner
 */
export function carry(id, { x, y }) {
  const found = findCard(id);
  if (!found) return;
  const { group, place } = found;
  const strip = Math.min(layout.index * 1.4, (table.clientHeight * 0.6) / group.length);
  group.forEach((card, n) => {
    if (!lifted.has(card.id)) {
      halt(cardElement(card.id));
      cardElement(card.id).classList.add("lifted");
    }
    const covered = n < group.length - 1;
    /** @type {import("./layout.js").Spot} */
    const spot = {
      x,
      y: y + n * strip,
      z: 2 * IN_THE_AIR + n,
      scale: 1,
      index: Math.min(layout.index, covered ? strip / STRIP : Infinity),
      shows: covered ? "top" : "all",
      strip,
    };
    lifted.set(card.id, spot);
    put(card.id, spot, place.id);
  });
  const under = place.cards.at(-group.length - 1)?.id ?? -1;
  const bared = layout.spots.get(under);
  if (bared) put(under, { ...bared, index: layout.index, shows: "all" }, place.id);
}

/** Let go of carried cards. The next drawing sends them where they belong. @param {number[]} ids */
export function letGo(ids) {
  for (const id of ids) {
    lifted.delete(id);
    cardElement(id).classList.remove("lifted");
  }
}
