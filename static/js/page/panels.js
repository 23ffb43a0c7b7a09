// Draws all that is round the cards: the look, the heading and the buttons' states.

import { all, byId, set, write } from "../dom.js";
import { keep } from "../storage/keepsakes.js";
import { view } from "../view.js";
import { _, written } from "../words.js";

// These appear only when they apply. Other buttons stay where they are, and are dimmed.
const COME_AND_GO = [
  "finish",
  "rewind",
  "back_to_my_game",
  "lines_tried",
  "back_to_review",
  "go_on",
  "take_up_again",
];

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
    if (typeof value === "boolean")
      document.body.classList.toggle(name.replaceAll("_", "-"), value);
    for (const input of /** @type {HTMLInputElement[]} */ (all(`[name=${name}]`))) {
      if (typeof value === "boolean") input.checked = value;
      else if (input.type === "radio") input.checked = input.value === value;
      else input.value = value;
    }
  }
  for (const grade of all("[name=grade]")) grade.toggleAttribute("disabled", !settings.winnable);
}

export function drawStatus() {
  if (!view.status) return;
  const { game, title, grade, moves, clock, score } = view.status;
  document.title = _("{game} solitaire · Stinger", { game });
  byId("game").hidden = false;
  write("game-name", game);
  write("deal-title", written(title));
  write("grade", grade);
  write("score", written(score ?? []));
  write("moves", written(moves));
  write("clock", written(clock ?? []));
}

export function drawControls() {
  if (!view.controls) return;
  const { player, can, daily_due, puzzles_due, unused } = view.controls;
  for (const name of all("[data-player]")) name.textContent = player;
  byId("whose").hidden = !view.controls.several_players;
  write("own-settings", _("For {player}", { player }));
  for (const row of all("#settings .row")) {
    row.hidden = unused.some((name) => row.querySelector(`[name=${name}]`));
  }
  write(
    "learn-note",
    puzzles_due
      ? _("Puzzles waiting: {count}", { count: written([puzzles_due]) })
      : _("A course, and puzzles."),
  );
  set(byId("coach-button"), { "aria-describedby": puzzles_due ? "learn-note" : null });
  set(byId("daily-button"), { "aria-describedby": daily_due ? "daily-due" : null });
  for (const [request, possible] of Object.entries(can)) {
    for (const button of all(`[data-do=${request}]:not([data-with]), [data-needs=${request}]`)) {
      if (COME_AND_GO.includes(request)) button.hidden = !possible;
      else set(button, { "aria-disabled": possible ? null : "true" });
    }
  }
}
