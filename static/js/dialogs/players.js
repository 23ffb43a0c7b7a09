// The list of players.

import { byId, make, offer, set, write } from "../dom.js";
import { ask } from "../runtime/python.js";
import { _, written } from "../words.js";
import { entry } from "./parts.js";

export async function fillPlayers() {
  const { answer } = await ask("list_players");
  if (!answer) return;
  byId("player-list").replaceChildren(...answer.list.map(playerEntry));
  write("set-aside", written(answer.set_aside ?? []));
}

/** @param {import("../protocol.js").PlayerEntry} player */
function playerEntry({ id: player, name, label, playing }) {
  const named = { player: label };
  const switchTo = set(offer(_("Switch"), "switch_player", { player }), {
    "aria-label": _("Switch to {player}", named),
  });
  return entry(make("bdi", { translate: "no" }, label), playing ? _("Playing now") : "", [
    ...(playing ? [] : [switchTo]),
    opener(_("Rename"), _("Rename {player}", named), "rename", { player, name }),
    opener(_("Delete"), _("Delete {player}", named), "delete", { player, label }),
  ]);
}

/**
 * @param {string} text
 * @param {string} label
 * @param {string} dialog
 * @param {object} details
 */
const opener = (text, label, dialog, details) =>
  make(
    "button",
    { "aria-label": label, "data-opens": dialog, "data-with": JSON.stringify(details) },
    text,
  );

/** @param {{label: string}} details */
export function fillDelete({ label }) {
  const text = _("All the games, statistics and streaks of {player} will be gone for good.", {
    player: label,
  });
  write("delete-warning", text);
}
