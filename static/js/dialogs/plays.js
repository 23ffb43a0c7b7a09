// The plays that wait to be continued, and the lines tried in this one.

import { byId, offer, set } from "../dom.js";
import { ask } from "../runtime/python.js";
import { _, written } from "../words.js";
import { drawEntries, entry } from "./parts.js";

/** @param {{most?: number}} details */
export async function fillUnfinished(details) {
  const { answer } = await ask("unfinished", details);
  if (!answer) return;
  const entries = answer.plays.map(({ id: play, game_name, title, details, on_table }) => {
    const about = [title, ...details].map(written);
    if (on_table) about.push(_("On the table"));
    return entry(game_name, about.join(" · "), [
      set(offer(_("Continue"), "take_up", { play }), { class: "primary" }),
      set(offer(_("Give up"), "give_up", { play }), { "data-stays": "" }),
    ]);
  });
  drawEntries("unfinished-list", entries, _("None yet."));
  const more = { "data-with": JSON.stringify({ most: 2 * entries.length }) };
  set(byId("more-unfinished"), more).hidden = !answer.more;
}

export async function fillLines() {
  const { answer } = await ask("lines_tried");
  const entries = (answer ?? []).map(({ line, about }) =>
    // Translators: A button that goes back to moves which were played and taken back.
    entry(written(about), "", [offer(_("Return"), "return_to_line", { line })]),
  );
  drawEntries("line-list", entries, _("None yet."));
}
