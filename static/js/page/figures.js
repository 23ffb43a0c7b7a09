// Figures with their names, as a win and the statistics show them.

import { byId, make } from "../dom.js";
import { written } from "../words.js";

/**
 * @param {string} id of a description list
 * @param {[name: string, value: import("../words.js").Part][]} figures
 */
export function drawFigures(id, figures) {
  byId(id).replaceChildren(
    ...figures.map(([name, value]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, written([value]))),
    ),
  );
}
