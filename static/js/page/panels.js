// Draws all that is round the cards: the heading, the buttons' states, the coach, the review, a win.

import { all, byId, field, make, offer, set, withCards, write } from "../dom.js";
import { view } from "../view.js";

// These appear only when they apply. Other buttons stay where they are, and are dimmed.
const COME_AND_GO = ["finish", "rewind", "casual"];

export function drawSettings() {
  const { settings } = view;
  set(document.documentElement, { "data-theme": `${settings.theme}` });
  for (const [name, value] of Object.entries(settings)) {
    const input = /** @type {HTMLInputElement} */ (document.querySelector(`[name=${name}]`));
    if (typeof value === "string") input.value = value;
    else document.body.classList.toggle(name.replaceAll("_", "-"), (input.checked = value));
  }
  all("[name=grade]")[0].toggleAttribute("disabled", !settings.winnable);
}

export function drawStatus() {
  if (!view.status) return;
  write("board-name", view.status.name);
  write("moves", view.status.moves);
  write("clock", view.status.clock);
}

export function drawControls() {
  if (!view.controls) return;
  const { games, player, can, daily_due } = view.controls;
  for (const id of ["game", "statistics-game"]) {
    if (!byId(id).childElementCount) {
      byId(id).append(...games.map(([value, name]) => make("option", { value }, name)));
    }
  }
  field("game").value = view.table.game;
  document.title = `${new Map(games).get(view.table.game)} solitaire · Stinger`;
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

export function drawLight() {
  set(byId("light"), { "data-verdict": view.light?.verdict }).hidden = !view.light;
  write("light", view.light?.text ?? "");
}

export function drawAdvice() {
  const { advice } = view;
  set(byId("advice"), { "data-hint": advice?.hint }).hidden = !advice;
  const lines = (advice?.lines ?? []).map((line) => make("p", {}, ...withCards(line)));
  byId("advice-lines").replaceChildren(...lines);
  byId("advice-close").hidden = !advice?.closes;
  set(byId("advice-progress"), { value: advice?.progress }).hidden = advice?.progress === undefined;

  // Buttons are changed in place, so that one in focus, or being pressed, is not swept away.
  const offers = advice?.offers ?? [];
  const row = byId("advice-offers");
  offers.forEach(([label, request], n) => {
    const button = row.children[n] ?? row.appendChild(offer(label, request));
    if (button.textContent !== label) button.textContent = label;
    set(button, { "data-do": request });
  });
  while (row.childElementCount > offers.length) row.lastElementChild?.remove();
}

export function drawReview() {
  const { review } = view;
  const opens = byId("review").hidden && review;
  byId("review").hidden = !review;
  if (!review) return;
  for (const part of /** @type {const} */ (["summary", "luck", "caption"])) {
    const element = byId(`review-${part}`);
    if (element.textContent !== review[part]) element.replaceChildren(...withCards(review[part]));
  }
  // The figures change with every reshuffle, so they are read out only once they are final.
  set(byId("review-luck"), { "aria-hidden": review.working ? "true" : null });
  const slider = set(field("review-cursor"), {
    max: review.length,
    "aria-valuetext": review.spoken,
  });
  if (!slider.matches(":active")) slider.value = `${review.cursor}`;
  const spans = review.spans.map(([verdict, positions]) => {
    const span = make("i", { class: verdict });
    span.style.flexGrow = `${positions}`;
    return span;
  });
  byId("review-spans").replaceChildren(...spans);
  if (opens) slider.focus();
}

export function drawWin() {
  const { win } = view;
  const opens = byId("win").hidden && win;
  byId("win").hidden = !win;
  if (!win) return;
  write("win-title", win.title);
  write("win-time", win.time);
  write("win-moves", win.moves);
  write("win-lines", win.lines.join(" "));
  write("next-deal", win.next[0]);
  set(byId("next-deal"), { "data-do": win.next[1] });
  byId("share").hidden = !win.share;
  byId("suggest-export").hidden = !win.suggest_export;
  // The heading, not a button: one Enter too many must not sweep the win away.
  if (opens) set(byId("win-title"), { tabindex: -1 }).focus();
}
