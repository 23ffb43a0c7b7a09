// Shows a returning player their own table at once. What they do with it waits in the queue.

import { language } from "../runtime/language.js";
import { keep, kept } from "../storage/keepsakes.js";
import { view } from "../view.js";
import { address } from "./address.js";
import { draw } from "./draw.js";

// Raise it when these parts change shape, so that an old picture is not drawn.
const FORMAT = 3;

/** @param {import("../protocol.js").View} changed */
export function keepPicture(changed) {
  if (!(changed.table || changed.status || changed.settings || changed.controls)) return;
  if (view.address?.trips) return;
  const { table, status, controls, settings, address, win } = view;
  const parts = { table, status, controls, win };
  keep("picture", { format: FORMAT, language: language(), settings, address, parts });
}

export function showLastPicture() {
  const picture = kept("picture");
  if (picture?.format !== FORMAT) return;
  try {
    const { url, player, play } = picture.address;
    const here = history.state?.play;
    const same =
      picture.language === language() &&
      (kept("player") ?? player) === player &&
      !kept("trips")?.[here] &&
      (here ? here === play : ["", url].includes(address()));
    draw({ settings: picture.settings, ...(same && picture.parts) }, { still: true });
  } catch (error) {
    console.warn(error); // A damaged picture: Python's own view will replace it.
  }
}
