// The whole game by keyboard. The list for players is the "keys" dialog in index.html.

import { openDialog } from "../dialogs/dialogs.js";
import { all, closest, write } from "../dom.js";
import { announce, toast } from "../page/messages.js";
import { findPlace, reachable } from "../table/find.js";
import { makeTabStop, stopsOf, tabStop } from "../table/focus.js";
import { attend, attention } from "../table/marks.js";
import { table } from "../table/places.js";
import { layout, spread, spreadPile } from "../table/table.js";
import { view } from "../view.js";
import { _, spoken } from "../words.js";
import { act } from "./act.js";
import { drop, meaningOf, pickUp, putBack, tap } from "./hand.js";

// Where a letter is typed, not meant as a command.
const FIELDS = "select, textarea, input:not([type=checkbox], [type=range])";

/** @type {Record<string, "undo" | "redo">} */
const STEPS = { u: "undo", y: "redo" };
/** @type {Record<string, "hint" | "play_hint" | "new_deal">} */
const REQUESTS = { h: "hint", p: "play_hint", n: "new_deal" };
/** @type {Record<string, string>} */
const DIALOGS = { "?": "keys", m: "menu" };
/** @type {Record<string, number[]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

let awaitingRank = false;
let typedOne = false;

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const typing = closest(event, `dialog, ${FIELDS}`) || document.querySelector("dialog[open]");
    if (!typing && !event.altKey && event.key && onKey(event)) event.preventDefault();
  });
  table.addEventListener("focusin", ({ target }) => {
    const element = /** @type {HTMLElement} */ (target);
    makeTabStop(element);
    if (element.matches(":focus-visible")) attend({ pointed: meaningOf(element).id ?? null });
  });
}

/**
 * The character on the key. Where that is not one of ours, as on a Cyrillic keyboard, it is the
 * one that an English keyboard has in the same place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  if (key.length > 1 || /[a-z0-9/?]/i.test(key)) return key.toLowerCase();
  if (code === "Slash") return shiftKey ? "?" : "/";
  const stands = code.startsWith("Digit") || (code.startsWith("Key") && /[\p{L}\p{M}]/u.test(key));
  return stands ? code.slice(-1).toLowerCase() : key;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was one of ours
 */
function onKey(event) {
  let key = keyOf(event);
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
  else if (key in STEPS) act(STEPS[key], { held: event.repeat });
  else if (key in REQUESTS) {
    if (!event.repeat) act(REQUESTS[key]);
  } else return onTableKey(key, event);
  return true;
}

/**
 * A pile's number or a cell's letter; 0 for pile 10.
 * @param {import("../table/find.js").Place} place
 */
const keyTo = ({ id, kind }) => (kind === "pile" || kind === "cell" ? id.at(-1) : undefined);

/** The list of keys has only those that this game uses. */
export function fillKeys() {
  const { places } = view.table;
  const piles = places.filter(({ kind }) => kind === "pile");
  write("last-pile", piles.map(keyTo).at(-1) ?? "");
  const used = [
    ...places.map(({ kind, press }) => (press ? "press" : kind)),
    piles.length > 9 && "tenth",
    !view.controls?.unused.includes("send_home") && "home",
  ];
  for (const part of all("[data-key-of]")) part.hidden = !used.includes(part.dataset.keyOf ?? "");
}

/**
 * @param {string} key
 * @param {KeyboardEvent} event
 */
function onTableKey(key, event) {
  const here = meaningOf(document.activeElement);
  const place = findPlace(here.place);
  const inHand = attention.held;
  const pressed = view.table.places.find(({ press }) => press);
  const idleSpace = key === " " && document.activeElement === document.body;
  const presses =
    key === "s" ||
    (key === "d" && pressed?.kind === "stock") ||
    (idleSpace && pressed?.press?.repeats);
  const named = view.table.places.find((one) => keyTo(one) === key);
  if (named) {
    if (inHand === null) focusPlace(named.id);
    else drop(inHand, named.id);
  } else if (pressed && presses) {
    if (!event.repeat) tap({ place: pressed.id });
  } else if (key === "w") {
    focusPlace("waste");
  } else if (key === "f") {
    const id = inHand ?? here.id;
    if (id !== undefined) drop(id, "f");
  } else if (key in ARROWS && !closest(event, "input[type=range]")) {
    if (place) step(place, ARROWS[key]);
    else tabStop()?.focus();
  } else if (place && key === "r") {
    announce(spoken(place.reading));
    spread(layout.tight.has(place.id) ? place.id : null);
  } else if (place && (key === "enter" || key === " ")) {
    if (event.repeat) return true;
    if (inHand !== null && !place.press) drop(inHand, place.id);
    else if (key === " " && here.id !== undefined) pickUp(here.id);
    else tap(here, false);
  } else return false;
  return true;
}

function escape() {
  const busy = attention.held !== null || attention.rank || spreadPile;
  const closes = busy || view.coach?.advice?.closes || view.review;
  // Translators: Read aloud when the Esc key has closed a message.
  if (closes && attention.held === null) announce(_("Closed."));
  putBack();
  attend({ rank: null });
  spread(null);
  if (!busy) act("dismiss");
}

/** "/" and then a rank. @param {string} key */
function findRank(key) {
  const tensZero = typedOne && key === "0";
  const rank = key === "1" || key === "0" ? "T" : key.toUpperCase();
  const found = awaitingRank && rank.length === 1 && "A23456789TJQK".includes(rank);
  [awaitingRank, typedOne] = [key === "/", found && key === "1"];
  if (awaitingRank) toast(_("Which rank? A, 2 to 9, T, J, Q or K."));
  if (found) {
    attend({ rank });
    const where = view.table.places.flatMap((place) =>
      reachable(place)
        .filter(({ card }) => card?.[0] === rank)
        .map(({ name }) => _("{card}: {place}.", { card: `${name}`, place: place.name })),
    );
    toast(where.join(" ") || _("None of that rank is in view."));
  }
  return awaitingRank || found || tensZero;
}

/** @param {string} id */
function focusPlace(id) {
  const place = findPlace(id);
  spread(null);
  if (place) stopsOf(place).at(-1)?.focus();
}

/**
 * Along the pile, or else to the nearest place in that direction on the screen.
 * @param {import("../table/find.js").Place} place
 * @param {number[]} direction
 */
function step(place, [across, down]) {
  const stops = stopsOf(place);
  const at = stops.findIndex((stop) => stop === document.activeElement);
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
