// The whole game by keyboard. The list for players is the "keys" dialog in index.html.

import { act } from "./controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { closest } from "../dom.js";
import { drop, meaningOf, pickUp, putBack, tap } from "./hand.js";
import { attend, attention } from "../table/marks.js";
import { announce, toast } from "../page/messages.js";
import { cardElements, layout, makeTabStop, placeElements, spread, table } from "../table/table.js";
import { findCard, findPlace, reachable, view } from "../view.js";

/** @type {Record<string, string>} */
const REQUESTS = { u: "undo", y: "redo", h: "hint", p: "play_hint", n: "new_deal", s: "deal" };
/** @type {Record<string, string>} */
const DIALOGS = { "?": "keys", m: "menu" };
/** @type {Record<string, number[]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

let awaitingRank = false;
let typedOne = false;

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const typing = closest(event, "dialog") || document.querySelector("dialog[open]");
    if (!typing && !event.altKey && event.key && onKey(event)) event.preventDefault();
  });
  table.addEventListener("focusin", ({ target }) => {
    const element = /** @type {HTMLElement} */ (target);
    makeTabStop(element);
    if (element.matches(":focus-visible")) attend({ pointed: meaningOf(element).id ?? null });
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was one of ours
 */
function onKey(event) {
  let key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return false;
    key = key === "z" && !event.shiftKey ? "u" : "y";
  } else if (key === "shift") {
    return false;
  } else if (findRank(key)) {
    return true;
  }

  if (key === "escape") escape();
  else if (key in DIALOGS) openDialog(DIALOGS[key]);
  else if (key in REQUESTS) {
    // A held key stops at the start of the game, rather than run on into the one before.
    const repeats = key === "y" || (key === "u" && view.table.moves > 0);
    if (!event.repeat || repeats) act(REQUESTS[key]);
  } else return onTableKey(key, event);
  return true;
}

/**
 * @param {string} key
 * @param {KeyboardEvent} event
 */
function onTableKey(key, event) {
  const here = meaningOf(document.activeElement);
  const place = findPlace(here.place);
  const inHand = attention.held;
  if (findPlace(key)) {
    if (inHand === null) focusPlace(key);
    else drop(inHand, key);
  } else if (key === "f") {
    const id = inHand ?? here.id;
    if (id !== undefined) drop(id, "f");
  } else if (key in ARROWS && !closest(event, "select, input")) {
    if (place) step(place, here.id, ARROWS[key]);
    else table.querySelector(/** @type {"a"} */ ("[tabindex='0']"))?.focus();
  } else if (place && key === "r") {
    announce(place.reading);
    spread(layout.tight.has(place.id) ? place.id : null);
  } else if (place && (key === "enter" || key === " ")) {
    if (event.repeat) return true;
    if (inHand !== null) drop(inHand, place.id);
    else if (key === " " && here.id !== undefined) pickUp(here.id);
    else tap(here, false);
  } else return false;
  return true;
}

function escape() {
  const busy = attention.held !== null || attention.rank || table.classList.contains("spreading");
  putBack();
  attend({ rank: null });
  spread(null);
  if (!busy && (view.advice || view.review)) act("dismiss");
}

/** "/" and then a rank. @param {string} key */
function findRank(key) {
  const tensZero = typedOne && key === "0";
  const rank = key === "1" || key === "0" ? "T" : key.toUpperCase();
  const found = awaitingRank && rank.length === 1 && "A23456789TJQK".includes(rank);
  [awaitingRank, typedOne] = [key === "/", found && key === "1"];
  if (awaitingRank) toast("Which rank? A, 2 to 9, T, J, Q or K.");
  if (found) {
    attend({ rank });
    const where = view.table.places.flatMap((place) =>
      reachable(place)
        .filter(({ card }) => card?.[0] === rank)
        .map(({ name }) => `${name}, ${place.name}.`),
    );
    toast(where.join(" ") || "None of that rank is in view.");
  }
  return awaitingRank || found || tensZero;
}

/**
 * A place's stops, from the top of the screen down: its cards in view, or else its empty slot.
 * @param {import("../view.js").Place} place
 */
function stopsOf(place) {
  const cards = reachable(place).map(({ id }) => cardElements.get(id));
  return /** @type {HTMLElement[]} */ (
    cards.length ? cards : [placeElements.get(place.id)?.children[0]]
  );
}

/** @param {string} id */
function focusPlace(id) {
  const place = findPlace(id);
  spread(null);
  if (place) stopsOf(place).at(-1)?.focus();
}

/**
 * Along the pile, or else to the nearest place in that direction on the screen.
 * @param {import("../view.js").Place} place
 * @param {number | undefined} id
 * @param {number[]} direction
 */
function step(place, id, [across, down]) {
  const stops = stopsOf(place);
  const at = stops.indexOf(
    /** @type {HTMLElement} */ (cardElements.get(findCard(id)?.card.id ?? -1)),
  );
  const next = down && at >= 0 && stops[at + down];
  if (next) return next.focus();
  const from = layout.boxes.get(place.id) ?? { x: 0, y: 0 };
  const ahead = [...layout.boxes]
    .map(([other, { x, y }]) => {
      const along = (x - from.x) * across + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
      return { other, along, cost: along + 3 * aside };
    })
    .filter(({ along }) => along > 0);
  const nearest = ahead.sort((a, b) => a.cost - b.cost)[0];
  if (nearest) focusPlace(nearest.other);
}
