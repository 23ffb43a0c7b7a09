// The panel of a first visit: who we are, and a way into each of the best-known games.

import { byId, offer, write } from "../dom.js";
import { miniature } from "../page/miniature.js";
import { written } from "../words.js";

/** @param {import("../protocol.js").Welcome | null | undefined} welcome */
export function drawWelcome(welcome) {
  byId("welcome").hidden = !welcome;
  // Drawn once, or Python's arrival would take a button from under a finger.
  if (!welcome || byId("doors").childElementCount) return;
  write("promise", written(welcome.promise));
  for (const { game, name, picture } of welcome.doors) {
    const door = offer(name, "choose_game", { game });
    door.prepend(miniature(picture));
    byId("doors").append(door);
  }
}
