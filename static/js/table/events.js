// What a reply says happened: read aloud, heard and felt.

import { announce } from "../page/messages.js";
import { spoken } from "../words.js";
import { feel } from "./sound.js";

// Finish makes dozens of moves at once, of which the last few tell enough.
const MOST_TOLD = 8;

/** @param {import("../protocol.js").EventView[]} events */
export function showEvents(events) {
  const told = events.slice(-MOST_TOLD);
  if (!told.length) return;
  announce(told.map(({ sentence }) => spoken(sentence)).join(" "));
  feel(told.map(({ kind }) => kind));
}
