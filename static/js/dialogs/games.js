// Choosing a game: each with a picture of its deal, a line about it and the play in progress.

import { all, byId, described, make, makeSvg, offer, set } from "../dom.js";
import { lookUp } from "../runtime/language.js";
import { ask } from "../runtime/python.js";
import { release } from "../runtime/release.js";
import { _, written } from "../words.js";

// In the picture's own units.
const [WIDTH, HEIGHT, PITCH, MARGIN] = [10, 14, 12, 4];
const [DOWN_STEP, UP_STEP] = [2.2, 3.6];

export async function fillGames() {
  const { answer } = await ask("games");
  if (!answer) return;
  byId("game-list").replaceChildren(...answer.map(gameButton));
  all("#game-list [aria-current]")[0].focus();
}

/** @param {import("../protocol.js").GameEntry} game */
function gameButton({ id, name, current, in_progress, picture }) {
  const button = set(offer("", "choose_game", { game: id }), {
    "aria-current": current ? "true" : null,
  });
  const summary = lookUp(release().summaries[id]);
  const words = make("span", { class: "text" }, make("b", {}, name), make("small", {}, summary));
  if (in_progress) {
    const play = [in_progress.title, in_progress.details[0]].map(written).join(" · ");
    words.append(make("small", { class: "in-progress" }, _("In progress: {play}", { play })));
  }
  button.append(miniature(picture), words);
  return described(button);
}

/** The piles, under a row of the other places. @param {import("../protocol.js").Arrangement} deal */
function miniature({ places }) {
  const piles = places.filter(({ kind }) => kind === "pile");
  const extras = places.filter(({ kind }) => kind !== "pile" && kind !== "foundation");
  const width = 2 * MARGIN + (piles.length - 1) * PITCH + WIDTH;
  const top = MARGIN + (extras.length ? HEIGHT + MARGIN : 0);
  const shapes = [
    ...extras.flatMap(({ cards }, n) => fan(cards.slice(-1), n, MARGIN)),
    ...piles.flatMap(({ cards }, n) => fan(cards, n, top)),
  ];
  return makeSvg(
    "svg",
    { class: "miniature", viewBox: `0 0 ${width} 68`, "aria-hidden": "true" },
    ...shapes,
  );
}

/**
 * @param {import("../protocol.js").CardView[]} cards
 * @param {number} column
 * @param {number} y
 */
function fan(cards, column, y) {
  const x = MARGIN + column * PITCH;
  const shape = (/** @type {string} */ kind) =>
    makeSvg("rect", { class: kind, x, y, width: WIDTH, height: HEIGHT, rx: 1.4 });
  if (!cards.length) return [shape("empty")];
  return cards.flatMap(({ card }) => {
    const shapes = [shape(card ? "up" : "down")];
    if (card)
      shapes.push(makeSvg("circle", { "data-suit": card[1], cx: x + 2.6, cy: y + 1.9, r: 1.1 }));
    y += card ? UP_STEP : DOWN_STEP;
    return shapes;
  });
}

/** As in any list, a letter goes to the next game that starts with it. @param {KeyboardEvent} event */
export function findGameByTyping({ key, ctrlKey, metaKey }) {
  if (!/^\p{L}$/u.test(key) || ctrlKey || metaKey) return;
  const games = all("#game-list button");
  const next = games.findIndex((game) => game === document.activeElement) + 1;
  [...games.slice(next), ...games]
    .find((game) => game.textContent?.toLowerCase().startsWith(key.toLowerCase()))
    ?.focus();
}
