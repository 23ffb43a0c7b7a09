// Mouse, touch and pen, all through Pointer Events: taps, drags, and holding still.

import { closest } from "../dom.js";
import { carry, letGo } from "../table/carry.js";
import { findCard, findPlace, isLocked } from "../table/find.js";
import { distance, overlap } from "../table/layout.js";
import { attend, attention } from "../table/marks.js";
import { table } from "../table/places.js";
import { wakeSound } from "../table/sound.js";
import { boxOf, drawTable, layout, spread, spreadPile } from "../table/table.js";
import { view } from "../view.js";
import { drop, meaningOf, pickUp, putBack, sendHome, tap } from "./hand.js";
import { DOUBLE_TAP_MS } from "./presses.js";

const HOLD_MS = 400;
// In pixels: a press in the crack between two narrow piles is meant for one of them.
const NEAR_MISS = 2;
// In pixels: a drag starts past the first; one that never passes the second was a shaky tap.
const [DRAG_STARTS, STILL_A_TAP] = [4, 14];

/**
 * @typedef {import("../table/layout.js").Point} Point
 *
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number} [id] the card
 * @property {string} [place]
 * @property {string} play
 * @property {Point} origin the table's corner on the screen
 * @property {Point} start
 * @property {Point} [grip] where the pointer is on the card
 * @property {number} furthest
 * @property {number[]} carried
 * @property {number} holdTimer
 * @property {boolean} notATap
 */

/** @type {Press | null} */
let press = null;
/** @type {(Point & {time: number}) | null} */
let lastTap = null;
let lastRelease = -Infinity;
/** Cards that have been dropped, and lie where they fell until Python answers. @type {number[]} */
let dropped = [];

/** @type {(event: MouseEvent, origin: Point) => Point} */
const pointOf = (event, origin) => ({ x: event.clientX - origin.x, y: event.clientY - origin.y });

export function listenToPointers() {
  table.addEventListener("pointerdown", onDown);
  table.addEventListener("pointermove", onMove);
  table.addEventListener("pointerup", onUp);
  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    table.addEventListener(type, (event) => {
      if (event.target === table || type === "pointercancel") {
        if (event.pointerId === press?.pointer) cancelDrag();
      }
    });
  }
  table.addEventListener("pointerleave", () => press || attend({ pointed: null }));
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  table.addEventListener("dragstart", (event) => event.preventDefault());
  // Otherwise Chrome takes a quick drag for a fling, and swallows the next tap on a button.
  table.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  // A screen reader clicks with no pointer, and cannot drag: where there is a choice, it chooses.
  table.addEventListener("click", (event) => {
    if (event.detail && event.timeStamp - lastRelease < 1000) return;
    const touched = meaningOf(event.target);
    if (closest(event, ".opener")) return spread(touched.place ?? null);
    const found = findCard(touched.id);
    const choice = (found?.card.to?.length ?? 0) > 1 || found?.place.kind === "foundation";
    tap(touched, choice || undefined);
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!table.contains(/** @type {Node} */ (target))) lastTap = null;
  });
  addEventListener("keydown", () => (lastTap = null));
  addEventListener("blur", cancelDrag);
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSound, true);
}

/**
 * What will be at a point once the cards have stopped gliding.
 * @param {Point} point
 * @param {number} [reach] to either side
 */
function soonAt({ x, y }, reach = 0) {
  const dot = { x: x - reach, y, width: 2 * reach + 1, height: 1 };
  const under = [...layout.spots].filter(([, { x, y, scale }]) =>
    overlap({ x, y, width: layout.width * scale, height: layout.height * scale }, dot),
  );
  const id = under.sort(([, a], [, b]) => b.z - a.z)[0]?.[0];
  const place = findCard(id)?.place.id ?? [...layout.boxes].find(([, b]) => overlap(b, dot))?.[0];
  return { id, place };
}

/**
 * At rest the event's target decides, since a screen reader aims at the middle of a covered card.
 * @param {PointerEvent} event
 * @param {Point} point
 */
function touchedBy(event, point) {
  const gliding = table.getAnimations({ subtree: true }).length > 0;
  const exact = gliding ? soonAt(point) : meaningOf(event.target);
  const touched = exact.place ? exact : soonAt(point, NEAR_MISS);
  const place = findPlace(touched.place);
  // A finger is wider than the strips of a short fan, so all of it stands for its top card.
  return place?.fan === "across" ? { ...touched, id: place.cards.at(-1)?.id } : touched;
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (press || !layout) return;
  if (event.button === 2) sendHome();
  if (event.button !== 0) return;
  const { x, y } = table.getBoundingClientRect();
  const start = pointOf(event, { x, y });
  const { id, place } = touchedBy(event, start);
  if (closest(event, ".opener")) return spread(meaningOf(event.target).place ?? null);
  if (findPlace(place)?.press?.repeats && !spreadPile) {
    // At once, so that neither a double tap nor two thumbs in turn can lose a press.
    lastTap = null;
    return void tap({ place });
  }
  const spot = layout.spots.get(id ?? -1);
  const lifts = spot && findCard(id)?.card.lifts && !isLocked();
  const again = lastTap && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  press = {
    pointer: event.pointerId,
    id,
    place,
    play: view.table.play,
    origin: { x, y },
    start,
    grip: lifts ? { x: start.x - spot.x, y: start.y - spot.y } : undefined,
    furthest: 0,
    carried: [],
    holdTimer: setTimeout(onHold, HOLD_MS),
    notATap: Boolean(lastTap && again && distance(lastTap, start) < 10),
  };
  table.setPointerCapture(event.pointerId);
  attend({ pointed: id ?? null, rank: null });
}

function onHold() {
  if (!press?.place || press.furthest > STILL_A_TAP) return;
  if (layout.tight.has(press.place) && spreadPile !== press.place) {
    letGo(press.carried);
    Object.assign(press, { notATap: true, carried: [] });
    attend({ held: null });
    spread(press.place);
  }
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (!press) {
    if (event.pointerType !== "touch") attend({ pointed: meaningOf(event.target).id ?? null });
    return;
  }
  if (event.pointerId !== press.pointer) return;
  const point = pointOf(event, press.origin);
  press.furthest = Math.max(press.furthest, distance(point, press.start));
  // A finger that holds a pile open may tremble, and may still drag the card that it pressed.
  const slack = spreadPile ? STILL_A_TAP : DRAG_STARTS;
  if (!press.grip || press.id === undefined || press.furthest <= slack) return;
  const corner = { x: point.x - press.grip.x, y: point.y - press.grip.y };
  press.carried = findCard(press.id)?.group.map((card) => card.id) ?? [];
  carry(press.id, corner);
  if (press.furthest <= STILL_A_TAP) return;
  spread(null);
  const { place, legal } = landing(press.id, corner);
  attend({ held: press.id, over: legal ? place : null });
}

/**
 * The legal place that the card overlaps most. Failing that any other, to be told why not.
 * @param {number} id
 * @param {Point} corner
 */
function landing(id, corner) {
  const found = findCard(id);
  const card = { ...corner, width: layout.width, height: layout.height };
  const touched = view.table.places
    .map(({ id: place, fan }) => {
      // A pile takes a drop anywhere down its column.
      const box = { ...boxOf(place), ...(fan === "down" && { height: table.clientHeight }) };
      return { place, legal: found?.card.to?.includes(place), area: overlap(card, box) };
    })
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const [most] = touched;
  if (most?.place === found?.place.id && most.area > 0.7 * card.width * card.height) return most;
  return touched.find(({ legal }) => legal) ?? most ?? { place: null, legal: false };
}

/** @param {PointerEvent} event */
async function onUp(event) {
  lastRelease = event.timeStamp;
  if (event.pointerId !== press?.pointer) return;
  const { id, place, grip, origin, furthest, carried, notATap, holdTimer } = press;
  const point = pointOf(event, origin);
  clearTimeout(holdTimer);
  [press, lastTap] = [null, null];
  dropped = [...dropped, ...carried];
  if (event.pointerType === "touch") attend({ pointed: null });

  if (furthest <= STILL_A_TAP) {
    if (!notATap) {
      const onlyCloses = spreadPile !== null && spreadPile !== place;
      lastTap = { ...point, time: event.timeStamp };
      spread(null);
      if (!onlyCloses) await tap({ id, place });
    }
  } else if (grip && id !== undefined) {
    const target = landing(id, { x: point.x - grip.x, y: point.y - grip.y }).place;
    await (target ? drop(id, target) : putBack());
  } else if (id !== undefined && !notATap) {
    await pickUp(id); // It does not lift, and the player is told why.
  }
  if (carried.length && settleDropped()) drawTable();
}

/** Returns whether there were any. */
function settleDropped() {
  const cards = dropped.filter((id) => !press?.carried.includes(id));
  letGo(cards);
  dropped = [];
  return cards.length > 0;
}

/** The cards are about to be drawn anew. A drag goes on only if its cards still lie as they did. */
export function beforeTableChanges() {
  attention.inTheWay = [];
  settleDropped();
  const group = findCard(press?.id)?.group.filter((card) => card.card);
  const same = `${group?.map((card) => card.id)}` === `${press?.carried}`;
  if (press && (press.play !== view.table.play || (press.carried.length && !same))) endPress();
}

function endPress() {
  if (!press) return;
  clearTimeout(press.holdTimer);
  letGo(press.carried);
  press = null;
}

export function cancelDrag() {
  if (!press) return;
  endPress();
  drawTable();
  attend({ held: null, over: null, pointed: null });
}
