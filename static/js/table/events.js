// What a reply says happened: read aloud, heard, felt and seen.

import { announce } from "../page/messages.js";
import { spoken } from "../words.js";
import { glow } from "./motion.js";
import { slotOf } from "./places.js";
import { feel } from "./sound.js";

// Finish makes dozens of moves at once, of which the last few tell enough.
const MOST_TOLD = 8;

/** @param {import("../protocol.js").EventView[]} events */
export function showEvents(events) {
  const told = events.slice(-MOST_TOLD);
  if (!told.length) return;
  announce(told.map(({ sentence }) => spoken(sentence)).join(" "));
  feel(told.map(({ kind }) => kind));
  for (const place of new Set(told.map(({ place }) => place))) {
    if (place) glow(slotOf(place));
  }
}
