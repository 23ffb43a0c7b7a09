// What several dialogs are made of.

import { byId, field, make } from "../dom.js";

/**
 * A row of a list.
 * @param {Node | string} title
 * @param {string} details
 * @param {HTMLElement[]} buttons
 */
export const entry = (title, details, buttons) =>
  make(
    "li",
    {},
    make("p", { class: "text" }, make("b", {}, title), make("small", {}, details)),
    make("div", { class: "buttons" }, ...buttons),
  );

/**
 * @param {string} id of a list
 * @param {HTMLElement[]} entries
 * @param {string} none what it says with no entry
 */
export const drawEntries = (id, entries, none) =>
  byId(id).replaceChildren(...(entries.length ? entries : [make("li", {}, none)]));

/**
 * @param {string} id of a select
 * @param {{game: string, name: string}[]} games
 * @param {string} chosen
 */
export function drawGameChoice(id, games, chosen) {
  if (!byId(id).childElementCount) {
    byId(id).append(...games.map(({ game, name }) => new Option(name, game)));
  }
  field(id).value = chosen;
}
