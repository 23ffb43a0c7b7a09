// The list of players, joining two of them, and undoing a join or an import.

import { all, byId, dialog, make, offer, set, write } from "../dom.js";
import { toast } from "../page/messages.js";
import { language } from "../runtime/language.js";
import { ask, settled } from "../runtime/python.js";
import { _, inARow, written } from "../words.js";
import { refill } from "./dialogs.js";
import { entry } from "./parts.js";

export function setUpPlayers() {
  dialog("players").addEventListener("close", () => {
    showOutcome("", []);
    dialog("players").querySelector("form")?.reset();
  });
}

export async function fillPlayers() {
  const { answer } = await ask("list_players");
  if (!answer) return;
  const { list, set_aside, undoable } = answer;
  byId("player-list").replaceChildren(...list.map(playerEntry));
  byId("join-button").hidden = list.length < 2;
  write("set-aside", written(set_aside ?? []));
  byId("undo-change-button").hidden = !undoable;
  write("undo-change-button", undoable?.label ?? "");
}

/**
 * Say how something turned out: in the dialog, or in passing if that has been closed.
 * @param {import("../page/messages.js").Text} text
 * @param {HTMLElement[]} [offers]
 */
export function tellOutcome(text, offers = []) {
  if (!dialog("players").open) return toast(text);
  showOutcome(typeof text === "string" ? text : written(inARow(text)), offers);
  byId(offers.length ? "outcome-offers" : "import-outcome").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} text
 * @param {HTMLElement[]} offers
 */
function showOutcome(text, offers) {
  const focusLost = byId("outcome-offers").contains(document.activeElement);
  write("import-outcome", text);
  byId("outcome-offers").replaceChildren(...offers);
  if (focusLost) all(".body", dialog("players"))[0].focus({ preventScroll: true });
}

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {string} [label] for a screen reader
 */
export function button(text, action, label) {
  return Object.assign(make("button", { "aria-label": label }, text), { onclick: action });
}

/**
 * A player with what they have played.
 * @param {import("../protocol.js").Person} person
 * @param {HTMLElement[]} [buttons]
 */
export function personEntry({ label, about, span }, buttons = []) {
  const row = entry(make("bdi", { translate: "no" }, label), written(inARow(about)), buttons);
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium" });
  if (span) all(".text", row)[0].append(make("small", {}, dates.formatRange(...span)));
  return row;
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
  showOutcome("", []);
  const text = _("All the games, statistics and streaks of {player} will be gone for good.", {
    player: label,
  });
  write("delete-warning", text);
}

export async function fillJoin() {
  for (const id of ["join-playing", "join-others"]) byId(id).replaceChildren();
  const { answer } = await ask("list_joinable");
  if (!answer) return;
  const { playing, others } = answer;
  byId("join-playing").append(personEntry(playing));
  for (const other of others) {
    const join = () => change("join", ask("join_players", { player: playing.id, other: other.id }));
    const label = _("Join {player}", { player: other.label });
    byId("join-others").append(personEntry(other, [button(_("Join"), join, label)]));
  }
}

export async function fillUndoChange() {
  const undoable = (await ask("list_players")).answer?.undoable;
  if (!undoable) {
    dialog("undo-change").close();
    return refill();
  }
  const { receipt, label, warning } = undoable;
  write("undo-change-warning", written(inARow(warning)));
  write("undo-change-yes", label);
  byId("undo-change-yes").onclick = () => change("undo-change", ask("undo_change", { receipt }));
}

/**
 * @param {string} id of the dialog that asked
 * @param {Promise<import("../runtime/python.js").Outcome<"join_players" | "undo_change">>} request
 */
async function change(id, request) {
  dialog(id).close();
  const { answer, refusal } = await request;
  await refill();
  await settled();
  tellOutcome(refusal ? refusal.sentences : answer);
}
