// Draws all that is round the cards: the heading, the buttons' states, a win.

import { all, byId, set, write } from "../dom.js";
import { keep } from "../storage/keepsakes.js";
import { view } from "../view.js";
import { _, written } from "../words.js";

// These appear only when they apply. Other buttons stay where they are, and are dimmed.
const COME_AND_GO = ["finish", "rewind", "back_to_my_game"];

export function drawSettings() {
  const { settings } = view;
  const look = {
    "data-theme": `${settings.theme}`,
    "data-felt": `${settings.felt}`,
    "data-back": `${settings.back}`,
    ...(settings.four_colours && { "data-four-colours": "" }),
  };
  set(document.documentElement, { "data-four-colours": null, ...look });
  keep("look", look);
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value !== "string") document.body.classList.toggle(name.replaceAll("_", "-"), value);
    for (const input of /** @type {HTMLInputElement[]} */ (all(`[name=${name}]`))) {
      if (typeof value === "string") input.value = value;
      else input.checked = value;
    }
  }
  all("[name=grade]")[0].toggleAttribute("disabled", !settings.winnable);
}

export function drawStatus() {
  if (!view.status) return;
  const { game, title, moves, clock } = view.status;
  document.title = _("{game} solitaire · Stinger", { game });
  write("game", game);
  write("board-name", written(title));
  write("moves", written(moves));
  write("clock", written(clock));
}

export function drawControls() {
  if (!view.controls) return;
  const { player, can, daily_due } = view.controls;
  write("menu-player", player);
  write("statistics-player", player);
  set(byId("daily-button"), { "aria-describedby": daily_due ? "daily-due" : null });
  for (const [request, possible] of Object.entries(can)) {
    for (const button of all(`button[data-do=${request}]:not([data-with])`)) {
      if (COME_AND_GO.includes(request)) button.hidden = !possible;
      else set(button, { "aria-disabled": possible ? null : "true" });
    }
  }
}

export function drawWin() {
  const { win } = view;
  const opens = byId("win").hidden && win;
  byId("win").hidden = !win;
  if (!win) return;
  write("win-title", win.title);
  write("win-time", written(win.time));
  write("win-moves", written([win.moves]));
  write("win-lines", [...win.lines, ...win.feats].map(written).join(" "));
  write("next-deal", win.next === "new_deal" ? _("Next deal") : _("Back to my game"));
  set(byId("next-deal"), { "data-do": win.next });
  byId("share").hidden = !win.share;
  byId("suggest-export").hidden = !win.suggest_export;
  // The heading, not a button: one Enter too many must not sweep the win away.
  if (opens) set(byId("win-title"), { tabindex: -1 }).focus();
}
