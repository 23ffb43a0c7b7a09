// Choosing a game: each with a picture of its deal, and a line about it or the play in progress.

import { all, byId, described, make, offer, set } from "../dom.js";
import { miniature } from "../page/miniature.js";
import { lookUp } from "../runtime/language.js";
import { ask } from "../runtime/python.js";
import { release } from "../runtime/release.js";
import { _, written } from "../words.js";

export async function fillGames() {
  const { answer } = await ask("games");
  if (!answer) return;
  byId("game-list").replaceChildren(
    ...answer.flatMap(({ title, games }) => [
      make("h3", {}, title),
      make("ul", {}, ...games.map(gameEntry)),
    ]),
  );
  // The list is read from its head, wherever the game on the table stands in it.
  all("#game-list .game[aria-current]")[0].focus({ preventScroll: true });
}

/** @param {import("../protocol.js").GameEntry} game */
function gameEntry({ id, name, current, in_progress, picture, variants }) {
  const button = set(offer("", "choose_game", { game: id }), {
    class: "game",
    "aria-current": current ? "true" : null,
  });
  const note = in_progress
    ? make(
        "small",
        { class: "in-progress" },
        _("In progress: {play}", { play: written(in_progress.details[0]) }),
      )
    : make("small", {}, lookUp(release().summaries[id]));
  button.append(miniature(picture), make("span", { class: "text" }, make("b", {}, name), note));
  const entry = make("li", {}, described(button));
  const choices = variants.map((one) =>
    set(offer(written(one.label), "choose_game", { game: one.id }), {
      "aria-current": one.id === id && (current || in_progress) ? "true" : null,
    }),
  );
  if (choices.length) {
    entry.append(make("div", { class: "variants", role: "group", "aria-label": name }, ...choices));
  }
  return entry;
}

/** As in any list, a letter goes to the next game that starts with it. @param {KeyboardEvent} event */
export function findGameByTyping({ key, ctrlKey, metaKey }) {
  if (!/^\p{L}$/u.test(key) || ctrlKey || metaKey) return;
  const games = all("#game-list .game");
  const next = games.findIndex((game) => game === document.activeElement) + 1;
  [...games.slice(next), ...games]
    .find((game) => game.textContent?.toLowerCase().startsWith(key.toLowerCase()))
    ?.focus();
}
