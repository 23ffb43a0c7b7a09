// Presses that mean more or less than one click: a button held down, and a double tap.

import { byId, closest } from "../dom.js";
import { ask } from "../runtime/python.js";

const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [450, 130];
const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [450, 24];

// After a press on one of these, something else may lie under the finger.
const ONCE = `[aria-haspopup], #bar :is([data-do=new_deal], [data-do=restart]),
  :is(#win, #notices, #dock > .buttons) button, dialog button`;

/** @param {"undo" | "redo"} request also its button's id */
export function repeatWhileHeld(request) {
  const button = byId(request);
  let [timer, repeated] = [0, false];
  const repeat = () => {
    repeated = true;
    ask(request, { held: true });
    timer = setTimeout(repeat, REPEAT_EVERY_MS);
  };
  button.onpointerdown = (event) => {
    clearTimeout(timer);
    repeated = false;
    if (event.button === 0) timer = setTimeout(repeat, REPEAT_AFTER_MS);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    if (repeated && event.detail > 0) event.stopPropagation();
  };
}

/** The second half of a double tap neither deals again nor falls on what the first uncovered. */
export function ignoreSecondTaps() {
  /** @type {{click: MouseEvent, button: HTMLElement} | null} */
  let first = null;
  let second = false;

  /** @param {PointerEvent} event */
  function isSecond(event) {
    if (!first || event.timeStamp - first.click.timeStamp > DOUBLE_TAP_MS) return false;
    if (Math.hypot(event.x - first.click.x, event.y - first.click.y) > DOUBLE_TAP_PX) return false;
    if (closest(event, "button") !== first.button) return true;
    return event.pointerType !== "mouse" && !first.button.closest("dialog");
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function onPointer(event) {
    if (event.type === "pointerdown") second = isSecond(event);
    if (second) swallow(event);
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    if (click.detail === 0) return; // A key.
    const button = closest(click, ONCE);
    const doubleClick = click.detail === 2 && button?.closest("#bar");
    if (second || doubleClick) swallow(click);
    else first = button && { click, button };
    second = false;
  }

  addEventListener("pointerdown", onPointer, true);
  addEventListener("pointerup", onPointer, true);
  addEventListener("click", onClick, true);
}
